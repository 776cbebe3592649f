// An adapter between your Jungle Speed and `jungle-speed check`. It needs a JDK, 11 or later,
// and no packages.
//
// It already speaks the protocol, sets up a table and flips cards. Call your game at the places
// marked YOUR GAME. Standard output is for replies; log to System.err.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

public class Adapter {
    // YOUR GAME: list each capability once you handle it: deal, inward, sudden-death, outward,
    // simultaneous, restart, fouls, annulment, physical, places, refusals.
    static final List<String> CAPABILITIES = List.of();

    static Game game;

    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; ) {
            Map<String, Object> request = Json.cast(new Json(line).read());
            Map<String, Object> reply = Json.object("id", request.get("id"));
            reply.putAll(answer(request));
            System.out.println(Json.write(reply));
            System.out.flush();
        }
    }

    static Map<String, Object> answer(Map<String, Object> request) {
        String op = (String) request.get("op");
        String player = (String) request.get("player");
        try {
            switch (op) {
                case "hello":
                    return Json.object(
                        "protocol", 1, "name", "my-game", "version", "0.1",
                        "capabilities", CAPABILITIES);
                case "setup":
                    game = new Game(request);
                    break;
                case "flip":
                    game.flip(player);
                    break;
                case "take":
                    game.take(player);
                    break;
                default:
                    // YOUR GAME: deal, flip_all, touch, place, foul and enforce go here.
                    throw new UnsupportedOperationException(op + " is not written yet");
            }
        } catch (UnsupportedOperationException reason) {
            return Json.object("unsupported", reason.toString());
        } catch (Refused reason) {
            return Json.object("refused", reason.getMessage(), "table", game.table());
        }
        return Json.object("table", game.table());
    }

    /** Throw this, before changing anything, for an event that cannot have happened. */
    static class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String reason) {
            super(reason);
        }
    }

    static class Game {
        final List<String> names = new ArrayList<>();
        final List<List<String>> draw = new ArrayList<>();
        final List<List<String>> discard = new ArrayList<>();
        final List<String> pot;
        int turn;

        Game(Map<String, Object> request) {
            // YOUR GAME: start from this table. Players are clockwise; piles are top card first.
            List<Map<String, Object>> players = Json.cast(request.get("players"));
            for (var player : players) {
                names.add((String) player.get("name"));
                draw.add(Json.cast(player.get("draw")));
                discard.add(Json.cast(player.get("discard")));
            }
            pot = Json.cast(request.get("pot"));
            turn = names.indexOf(request.get("turn"));
        }

        void flip(String name) throws Refused {
            // YOUR GAME: this only moves the card and passes the turn to the next seat.
            int seat = names.indexOf(name);
            if (draw.get(seat).isEmpty()) throw new Refused(name + " has no draw pile");
            discard.get(seat).add(0, draw.get(seat).remove(0));
            turn = (seat + 1) % names.size();
        }

        void take(String name) throws Refused {
            // YOUR GAME: this player was left holding the totem.
            throw new UnsupportedOperationException("take is not written yet");
        }

        Map<String, Object> table() {
            // YOUR GAME: say who is in a duel, who has finished, and whether the game is over.
            List<Object> players = new ArrayList<>();
            for (int seat = 0; seat < names.size(); seat++) {
                players.add(Json.object(
                    "name", names.get(seat), "draw", draw.get(seat), "discard", discard.get(seat)));
            }
            return Json.object(
                "players", players, "pot", pot, "turn", names.get(turn),
                "duellists", List.of(), "ranking", List.of(), "over", false);
        }
    }

    /** Just enough JSON for well-formed requests, since the JDK has none. */
    static class Json {
        private final String text;
        private int at;

        Json(String text) {
            this.text = text;
        }

        @SuppressWarnings("unchecked")
        static <T> T cast(Object value) {
            return (T) value;
        }

        static Map<String, Object> object(Object... keysAndValues) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (int i = 0; i < keysAndValues.length; i += 2) {
                object.put((String) keysAndValues[i], keysAndValues[i + 1]);
            }
            return object;
        }

        Object read() {
            if (skip('{')) {
                Map<String, Object> object = new LinkedHashMap<>();
                while (!skip('}')) object.put((String) read(), read());
                return object;
            }
            if (skip('[')) {
                List<Object> list = new ArrayList<>();
                while (!skip(']')) list.add(read());
                return list;
            }
            if (skip('"')) return readString();
            int start = at;
            while (" \t,]}".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            if (word.equals("null")) return null;
            if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
            if (word.matches("-?\\d{1,18}")) return Long.valueOf(word);
            return Double.valueOf(word);
        }

        private boolean skip(char wanted) {
            while (" \t,:".indexOf(text.charAt(at)) >= 0) at++;
            if (text.charAt(at) != wanted) return false;
            at++;
            return true;
        }

        private String readString() {
            StringBuilder string = new StringBuilder();
            for (char c; (c = text.charAt(at++)) != '"'; ) {
                if (c != '\\') {
                    string.append(c);
                } else if ((c = text.charAt(at++)) == 'u') {
                    string.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
                } else {
                    int escape = "bfnrt".indexOf(c);
                    string.append(escape < 0 ? c : "\b\f\n\r\t".charAt(escape));
                }
            }
            return string.toString();
        }

        /** Writes ASCII only, so that the console's encoding does not matter. */
        static String write(Object value) {
            if (value instanceof Map) {
                StringJoiner object = new StringJoiner(",", "{", "}");
                ((Map<?, ?>) value).forEach((key, v) -> object.add(write(key) + ":" + write(v)));
                return object.toString();
            }
            if (value instanceof Collection) {
                StringJoiner list = new StringJoiner(",", "[", "]");
                for (Object item : (Collection<?>) value) list.add(write(item));
                return list.toString();
            }
            if (!(value instanceof String)) return String.valueOf(value);
            StringBuilder string = new StringBuilder("\"");
            for (char c : ((String) value).toCharArray()) {
                boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
                string.append(plain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
            }
            return string.append('"').toString();
        }
    }
}
