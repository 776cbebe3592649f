# What we would propose to IMADA, the flaws first. These are not rules.
#   ambiguity: the question that it settles; the site shows that one's evidence
#   wording:   what to add to the text, where that is not simply our ruling

- id: stuck-game
  kind: flaw
  ambiguity: nobody-can-flip
  title: {en: The stuck game, da: Spillet går i stå}
  why:
    en: >-
      All the draw piles can run out with no duel on the table. Nobody has won, since the discard
      piles are still there, and the text gives nobody a move.
    da: >-
      Alle kortbunker kan slippe op, uden at der er duel. Ingen har vundet, for skraldebunkerne
      ligger der stadig, og teksten giver ingen noget at gøre.

- id: free-foul
  kind: flaw
  ambiguity: free-foul
  title: {en: The free foul, da: Den gratis fejl}
  why:
    en: >-
      A foul earns the turn, and sometimes there is nothing to take for it. So the first player can
      flip and foul by turns until their whole draw pile is face up, before anyone else has played.
    da: >-
      En fejl giver turen, og nogle gange er der ingen kort at tage. Den første spiller kan derfor
      skiftevis vende og lave fejl, til hele kortbunken ligger åbent, før de andre har haft tur.
  wording:
    en: An offender who has nothing else to take takes their own discard pile.
    da: Er der ikke andet at tage, tager den straffede sin egen skraldebunke.

- id: own-pile
  kind: clarification
  ambiguity: offender-own-pile
  title: {en: The offender's own pile, da: Den straffedes egen bunke}
  why:
    en: >-
      The text departs from the boxed game here by leaving something out, which is easy to take for
      an oversight. It matters at every foul by a player who has a discard pile.
    da: >-
      Her afviger teksten fra æskens regler ved at udelade noget, og det ligner let en
      forglemmelse. Det har betydning, hver gang en spiller med en skraldebunke laver en fejl.

- id: no-draw-pile
  kind: clarification
  ambiguity: empty-draw
  title: {en: A player with nothing to flip, da: En spiller uden kort at vende}
  why:
    en: A player who is close to winning runs out of cards to flip, and the text does not say what then.
    da: Den, der er tæt på at vinde, løber tør for kort at vende, og teksten siger ikke, hvad der så sker.

- id: arrows-out-is-no-race
  kind: clarification
  ambiguity: outward-race
  title: {en: Arrows Out is no race, da: Pile Udad er ikke et kapløb}
  why:
    en: The text lists it among the duels, which invites a grab, but gives it no race and no winner.
    da: Teksten nævner det blandt duellerne, så man fristes til at gribe, men der er intet at vinde.

- id: flipping-during-a-duel
  kind: clarification
  ambiguity: flip-during-duel
  title: {en: Flipping while others duel, da: "At vende, mens andre er i duel"}
  why:
    en: >-
      One sentence forbids flipping out of turn and another allows flipping during others' duel. The
      text does not say which of them gives way.
    da: >-
      Én sætning forbyder at vende uden for tur, og en anden tillader at vende under andres duel.
      Teksten siger ikke, hvilken der må vige.

- id: first-duel
  kind: clarification
  ambiguity: first-duel
  title: {en: Which duel is the first, da: Hvilken duel der er den første}
  why:
    en: The text has the first duel played first, but when everyone flips, they all arise at once.
    da: Teksten lader den første duel gå forud, men når alle vender, opstår duellerne på én gang.
