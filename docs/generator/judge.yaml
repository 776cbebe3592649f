# The judge's own words. Those of the rules come from spec/.

title: {en: The judge, da: Dommeren}
description:
  en: Set up the table, then tap what happened. Pick the same symbol for cards that match.
  da: Stil bordet op, og tryk så på det, der skete. Vælg samme symbol til kort, der er ens.
needs-script:
  en: The judge needs JavaScript. The rules can be read without it.
  da: Dommeren kræver JavaScript. Reglerne kan læses uden.
failed:
  en: The judge could not be loaded. Check the connection, and reload the page.
  da: Dommeren kunne ikke hentes. Tjek forbindelsen, og genindlæs siden.

# Setting up
players: {en: Players, da: Spillere}
turn: {en: Turn, da: Tur}
turn-any: {en: Not important, da: Lige meget}
top-card: {en: "What does {player} show?", da: "Hvad har {player} øverst?"}
no-card: {en: No card, da: Intet kort}
start: {en: Use this table, da: Brug dette bord}
deal: {en: Deal a game, da: Giv kort til et spil}
more: {en: "Names, piles and pot", da: "Navne, bunker og gryde"}
name: {en: Name, da: Navn}
draw-pile: {en: Draw pile, da: Kortbunke}
discard-pile: {en: Discard pile, da: Skraldebunke}
of-seat: {en: "{field}, player {number}", da: "{field}, spiller {number}"}
pot: {en: Cards in the pot, da: Kort i gryden}
places: {en: Places played for, da: "Pladser, der spilles om"}

# The drawn table
table: {en: "The table, clockwise", da: "Bordet, med uret"}
pile-draw: {en: "draw pile: {cards}", da: "kortbunke: {cards}"}
pile-discard: {en: "discard pile: {cards}", da: "skraldebunke: {cards}"}
pile-showing:
  en: "discard pile: {cards}, {card} on top"
  da: "skraldebunke: {cards}, {card} øverst"
pile-pot: {en: "pot: {cards}", da: "gryden: {cards}"}
tag-turn: {en: turn, da: tur}
tag-duel: {en: duel, da: duel}
tag-foul: {en: foul, da: fejl}
tag-place: {en: "no. {place}", da: "nr. {place}"}
note-over: {en: Game over, da: Spillet er slut}
note-sudden-death: {en: Sudden death, da: Omkamp}
note-restart: {en: Eyes closed, da: Lukkede øjne}
note-countdown: {en: "{player} is to count down", da: "{player} skal tælle ned"}

# Saying what happened
what-happened: {en: "What happened?", da: "Hvad skete der?"}
who-take: {en: "Who took the totem?", da: "Hvem tog totemmen?"}
who-place: {en: "Who set the totem down?", da: "Hvem stillede totemmen?"}
something-else: {en: Something else…, da: Noget andet …}
player: {en: Player, da: Spiller}
hand: {en: Hand, da: Hånd}
hand-any: {en: Not important, da: Lige meget}
hand-left: {en: Left, da: Venstre}
hand-right: {en: Right, da: Højre}
pick-card: {en: "{player} flipped a certain card…", da: "{player} vendte et bestemt kort …"}
which-card: {en: "What did {player} flip?", da: "Hvad vendte {player}?"}
which-duel: {en: "Which duel did {player} choose?", da: "Hvilken duel valgte {player}?"}
breaches: {en: Breaches, da: Regelbrud}
whole-table: {en: The whole table, da: Hele bordet}
close: {en: Close, da: Luk}
undo: {en: Undo, da: Fortryd}
change-table: {en: New table, da: Nyt bord}

# Events, by op and then by kind or choice
did-setup: {en: The table is set, da: Bordet er stillet op}
did-deal: {en: The cards are dealt, da: Kortene er givet}
did-flip: {en: "{player} flipped a card", da: "{player} vendte et kort"}
did-flip_all: {en: Everyone flipped together, da: Alle vendte på én gang}
did-touch: {en: "{player} touched the totem", da: "{player} rørte totemmen"}
did-take: {en: "{player} took the totem", da: "{player} tog totemmen"}
did-take-match:
  en: "{player} took the totem and chose the match"
  da: "{player} tog totemmen og valgte symbolduellen"
did-take-inward:
  en: "{player} took the totem and chose Arrows In"
  da: "{player} tog totemmen og valgte Pile Indad"
did-place: {en: "{player} set the totem down", da: "{player} stillede totemmen"}
did-foul-hit: {en: "{player} hit someone", da: "{player} slog nogen"}
did-foul-kick: {en: "{player} kicked someone", da: "{player} sparkede nogen"}
did-foul-peek: {en: "{player} peeked at a card", da: "{player} smugkiggede på et kort"}
did-foul-other: {en: "{player} broke another rule", da: "{player} brød en anden regel"}
did-enforce: {en: Nobody annulled the penalty, da: Ingen annullerede straffen}
with-left: {en: "{event} (left hand)", da: "{event} (venstre hånd)"}
with-right: {en: "{event} (right hand)", da: "{event} (højre hånd)"}

# The verdict
clauses: {en: "From IMADA's rules", da: Fra IMADAs regler}
rulings: {en: "Our rulings, not IMADA's", da: "Vores afgørelser, ikke IMADAs"}
quiet:
  en: "There is no duel, and {player} has the turn."
  da: "Der er ingen duel, og {player} har turen."
earlier: {en: Before that, da: Før det}
refused:
  en: That cannot have happened, so nothing changes.
  da: Det kan ikke være sket, så intet ændrer sig.
refused-game-over: {en: The game is over., da: Spillet er slut.}
refused-finished: {en: The player has finished., da: Spilleren er færdig.}
refused-no-draw-pile: {en: The player has no card to flip., da: Spilleren har intet kort at vende.}
refused-no-countdown: {en: No countdown is owed., da: Der mangler ingen nedtælling.}
refused-duel-first:
  en: The countdown waits until every duel is played.
  da: Nedtællingen venter, til alle dueller er spillet.
refused-no-restart: {en: No restart is owed., da: Der skal ikke genstartes.}
refused-no-penalty: {en: No penalty is pending., da: Der er ingen ventende straf.}
refused-not-in-that-duel:
  en: The player is not in that duel.
  da: Spilleren er ikke med i den duel.
refused-choice-needed:
  en: The player is in two duels and must choose one.
  da: Spilleren er med i to dueller og skal vælge den ene.

# Links
share: {en: Share, da: Del}
share-copy: {en: Copy this link to the situation, da: Kopiér dette link til situationen}
share-copied: {en: The link is copied, da: Linket er kopieret}
share-too-long:
  en: This game is too long to fit in a link.
  da: Spillet er for langt til at kunne være i et link.
link-broken: {en: This link cannot be opened., da: Linket kan ikke åbnes.}
link-advice:
  en: Ask for it again, or set up the table below.
  da: Bed om at få det igen, eller stil bordet op herunder.
link-unreadable:
  en: It is damaged, perhaps cut short when it was copied.
  da: Det er beskadiget; måske kom det hele ikke med, da det blev kopieret.
link-too-long: {en: It is too long., da: Det er for langt.}
link-version:
  en: It is in a format that this judge does not know.
  da: Det har et format, som dommeren ikke kender.
link-step: {en: "Step {step}: {why}", da: "Trin {step}: {why}"}

# What can be wrong with a table
flaw-malformed:
  en: This is neither a table nor an event.
  da: Det er hverken et bord eller en hændelse.
flaw-no-game: {en: No table has been set up yet., da: Der er endnu ikke stillet et bord op.}
flaw-player-count:
  en: There must be from 2 to 10 players.
  da: Der skal være fra 2 til 10 spillere.
flaw-name:
  en: Every player needs a name of 1 to 40 characters.
  da: Alle spillere skal have et navn på 1 til 40 tegn.
flaw-same-name: {en: Two players have the same name., da: To spillere har samme navn.}
flaw-no-such-player: {en: That player is not at the table., da: Spilleren sidder ikke ved bordet.}
flaw-card: {en: One of the cards is not in the deck., da: Et af kortene findes ikke i spillet.}
flaw-too-few-cards: {en: There are too few cards to deal., da: Der er for få kort at give.}
flaw-no-cards:
  en: Every player must have a card. Leave out those who have finished.
  da: Alle spillere skal have et kort. Udelad dem, der er færdige.
flaw-not-quiet:
  en: A game cannot start with a match or an arrows card showing.
  da: Et spil kan ikke begynde med ens symboler eller et pilekort øverst.
flaw-cannot-start:
  en: The player who starts must have a draw pile.
  da: Den, der begynder, skal have en kortbunke.
flaw-turn:
  en: With these cards it cannot be that player's turn. Choose another.
  da: Med de kort kan det ikke være den spillers tur. Vælg en anden.
flaw-unreachable:
  en: >-
    The judge finds no way for these cards to have come up. If everyone flipped together, give
    each player a top card, and one of them a discard pile of two or more.
  da: >-
    Dommeren kan ikke se, hvordan de kort er kommet frem. Hvis alle vendte på én gang, så giv hver
    spiller et øverste kort, og giv en af dem en skraldebunke på mindst to.
