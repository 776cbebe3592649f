# Where the boxed game (Asmodee's English rules of 2015) goes another way. These are not rules.
#   rules: the clauses and rulings that the site prints beside it

- id: penalty
  topic: {en: The penalty for a foul, da: Straffen for en fejl}
  boxed:
    en: The offender picks up their own discard pile along with the rest.
    da: Den straffede samler også sin egen skraldebunke op.
  rules: [foul.penalty, offender-own-pile]

- id: after-arrows-out
  topic: {en: Who goes on after Arrows Out, da: Hvem der fortsætter efter Pile Udad}
  boxed:
    en: The player who flipped the card plays again.
    da: Den, der vendte kortet, har turen igen.
  rules: [outward.duels, outward.next-starts]

- id: several-duels
  topic: {en: Several duels at once, da: Flere dueller på én gang}
  boxed:
    en: Only the duel of the player who gets the totem is played.
    da: Man spiller kun den duel, som vinderen af totemmen er med i.
  rules: [several.first, several.restart]

- id: struggle
  topic: {en: Two hands on the totem, da: To hænder på totemmen}
  boxed:
    en: The player with the most fingers on it wins.
    da: Den, der har flest fingre på den, vinder.
  rules: [totem.last-holder, totem.force]

- id: dropped-totem
  topic: {en: Knocking the totem over, da: Når totemmen vælter}
  boxed:
    en: The player who drops it is penalised.
    da: Den, der vælter den, bliver straffet.
  rules: [dropped-totem]

- id: last-card
  topic: {en: A special card as your last, da: Et specialkort som sidste kort}
  boxed:
    en: There are separate rules for a special card that is flipped last.
    da: Der er særlige regler for et specialkort, der vendes til sidst.
  rules: [last-card]

- id: colour-arrows
  topic: {en: Colour Arrows, da: Farvede pile}
  boxed:
    en: The card is in the deck, and has an effect of its own.
    da: Kortet er med i spillet og har sin egen virkning.
  rules: [colour-arrows]
