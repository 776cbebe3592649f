# `ours` marks a term that this project brings in; the others are the Danish text's own.

- id: totem
  term:
    en: totem
    da: totem
  meaning:
    en: The wooden stick that duellists race for.
    da: Træpinden, som man kappes om i en duel.

- id: draw-pile
  term:
    en: draw pile
    da: kortbunke
  meaning:
    en: A player's face-down cards.
    da: En spillers skjulte kort.

- id: discard-pile
  term:
    en: discard pile
    da: skraldebunke
  meaning:
    en: A player's face-up cards. They are still that player's.
    da: En spillers åbne kort. De tilhører stadig spilleren.

- id: pot
  term:
    en: pot
    da: gryden, midten
  meaning:
    en: The cards under the totem. They are nobody's.
    da: Kortene under totemmen. De tilhører ingen.

- id: flip
  term:
    en: flip
    da: vende
  meaning:
    en: To move the top card of one's draw pile, face up, onto one's discard pile.
    da: At flytte kortbunkens øverste kort over på skraldebunken med forsiden op.

- id: turn
  term:
    en: turn
    da: tur
  meaning:
    en: The right to flip the next card.
    da: Retten til at vende det næste kort.

- id: duel
  term:
    en: duel
    da: duel
  meaning:
    en: >-
      A race for the totem. It stays open until it is decided, so also during the wait
      for a restart.
    da: >-
      Et kapløb om totemmen. Duellen er åben, så længe nogen er i duel, også mens den venter på en
      blindstart.

- id: arrows-in
  term:
    en: Arrows In
    da: Pile Indad
  meaning:
    en: The card that puts everyone in a duel. The Danish word means arrows, not a pile.
    da: Kortet, der sætter alle i duel.

- id: arrows-out
  term:
    en: Arrows Out
    da: Pile Udad
  meaning:
    en: The card that calls for a countdown.
    da: Kortet, der udløser en nedtælling.

- id: foul
  term:
    en: foul
    da: fejl
  meaning:
    en: A breach of the rules, such as a wrong grab or a flip out of turn.
    da: Et brud på reglerne, for eksempel at gribe forkert eller vende uden for tur.

- id: penalty
  term:
    en: penalty
    da: straf
  meaning:
    en: >-
      What a foul costs: the others' discard piles and the pot.
    da: >-
      Det, en fejl koster: de andres skraldebunker og gryden.

- id: annul
  term:
    en: annul
    da: annullere
  meaning:
    en: To cancel a waiting penalty by winning the duel.
    da: At ophæve en straf, der venter, ved at vinde duellen.

- id: must-not
  term:
    en: must not, may
    da: må ikke, må gerne
  meaning:
    en: The first forbids and the second allows. The Danish never means “need not”.
    da: Det første er et forbud, det andet en tilladelse.

- id: several
  term:
    en: several
    da: flere
  meaning:
    en: More than one; of the players in a match, more than two.
    da: Mere end én; om spillerne i en symbolduel mere end to.

- id: match
  term:
    en: match
    da: symbolduel
  meaning:
    en: The players, two or more, whose top cards have one symbol.
    da: To eller flere spillere med det samme symbol øverst.
  ours: true

- id: duellist
  term:
    en: duellist
    da: spiller i duel
  meaning:
    en: Someone in a match. During an Arrows In duel, everyone still playing is one.
    da: En spiller i en symbolduel. Under Pile Indad er det alle, der stadig er med.
  ours: true

- id: active
  term:
    en: still playing
    da: stadig med
  meaning:
    en: Not yet finished.
    da: Endnu ikke færdig.
  ours: true

- id: finished
  term:
    en: finished
    da: færdig
  meaning:
    en: Rid of every card, and so placed.
    da: Fri for alle sine kort og dermed placeret.
  ours: true

- id: touch
  term:
    en: touch
    da: røre
  meaning:
    en: To touch the totem without ending up holding it.
    da: At røre totemmen uden at ende med at holde den.
  ours: true

- id: take
  term:
    en: grab, take
    da: gribe, tage
  meaning:
    en: To get the totem and be left holding it.
    da: At få fat i totemmen og stå tilbage med den i hånden.
  ours: true

- id: countdown
  term:
    en: countdown
    da: nedtælling
  meaning:
    en: >-
      What Arrows Out calls for: a count from three, and then everyone flips.
    da: >-
      Det, Pile Udad udløser: der tælles ned fra tre, og så vender alle.
  ours: true

- id: joint-flip
  term:
    en: flipping together
    da: vende samtidig
  meaning:
    en: After a countdown, everyone with a draw pile flips at the same moment.
    da: Efter en nedtælling vender alle med en kortbunke et kort på samme tid.
  ours: true

- id: caller
  term:
    en: caller
    da: den, der tæller ned
  meaning:
    en: The one player who flipped the Arrows Out that a countdown is for.
    da: Den ene spiller, der vendte det Pile Udad, som der tælles ned for.
  ours: true

- id: restart
  term:
    en: restart
    da: blindstart
  meaning:
    en: The eyes-closed start of a further duel.
    da: Starten på den næste duel, hvor øjnene er lukkede.
  ours: true

- id: sudden-death
  term:
    en: sudden death
    da: slutduel
  meaning:
    en: The duel among everyone still playing when nobody can flip.
    da: Duellen mellem alle, der stadig er med, når ingen kan vende.
  ours: true

- id: offender
  term:
    en: offender
    da: den straffede
  meaning:
    en: A player who has committed a foul.
    da: En spiller, der har lavet en fejl.
  ours: true

- id: pending
  term:
    en: waiting penalty
    da: ventende straf
  meaning:
    en: A penalty that is not yet carried out, because it can still be annulled.
    da: En straf, der ikke er faldet endnu, fordi den stadig kan annulleres.
  ours: true

- id: clean
  term:
    en: without a foul
    da: uden fejl
  meaning:
    en: >-
      Of a duellist: with no penalty waiting, and so able to win and to annul.
    da: >-
      Om en spiller i duel: har ingen straf, der venter, og kan derfor vinde og annullere.
  ours: true

- id: clause
  term:
    en: clause
    da: regel
  meaning:
    en: One rule that IMADA's text states, in our words.
    da: Én regel fra IMADAs tekst, gengivet med vores ord.
  ours: true

- id: ruling
  term:
    en: ruling
    da: afgørelse
  meaning:
    en: Our answer where the text is silent or reads two ways.
    da: Vores svar, hvor teksten tier eller kan læses på to måder.
  ours: true
