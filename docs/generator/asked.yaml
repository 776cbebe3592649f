# The question that each clause answers. A ruling has its question already; search reads both alike.
table.totem: {en: "What is the totem, and where does it stand?", da: "Hvad er totemmen, og hvor står den?"}
table.draw-pile: {en: "What is the draw pile?", da: "Hvad er kortbunken?"}
table.discard-pile: {en: "Where do the cards that I flip lie?", da: "Hvor ligger de kort, jeg vender?"}
table.pot: {en: "What are the cards in the middle?", da: "Hvad er kortene i midten?"}
win.no-cards: {en: "What is the goal, and who wins the game?", da: "Hvad er målet, og hvem vinder?"}
win.further-places: {en: "Do the rest play on when someone has won?", da: "Spiller de andre videre, når en har vundet?"}
deal.even: {en: "How many cards is each player dealt at the start?", da: "Hvor mange kort får hver spiller fra start?"}
turn.clockwise: {en: "In which direction does the turn go?", da: "Hvilken vej går turen?"}
turn.flip: {en: "What do I do when it is my turn?", da: "Hvad gør jeg, når det er min tur?"}
hand.one: {en: "May I use both hands, one to flip and one to grab?", da: "Må jeg bruge begge hænder, én til at vende og én til at gribe?"}
hand.flip-away: {en: "How do I flip a card, and may I look at it first?", da: "Hvordan vender jeg et kort, og må jeg se det først?"}
duel.causes: {en: "When is there a duel?", da: "Hvornår er der duel?"}
duel.race: {en: "When may I grab the totem, and what do we do in a duel?", da: "Hvornår må jeg gribe totemmen, og hvad gør man i en duel?"}
totem.last-holder: {en: "Who wins the duel when we both grab the totem at once?", da: "Hvem vinder duellen, når vi griber totemmen samtidig?"}
totem.other-hand: {en: "May I grab or hold the totem with two hands?", da: "Må jeg gribe eller holde totemmen med to hænder?"}
totem.force: {en: "May I wrestle the totem from someone, or hit them?", da: "Må jeg rive totemmen fra en anden eller slå?"}
match.two: {en: "What happens when two players' cards match?", da: "Hvad sker der, når to spillere har ens kort?"}
match.loser-takes: {en: "Who gets the cards when a duel is won or lost?", da: "Hvem får kortene, når en duel er vundet eller tabt?"}
match.loser-starts: {en: "Whose turn is it after a duel?", da: "Hvis tur er det efter en duel?"}
match.several: {en: "What if three players have the same card?", da: "Hvad hvis tre spillere har samme kort?"}
match.losers-share: {en: "Who gets the cards when several lose a duel of three?", da: "Hvem får kortene, når flere taber en duel mellem tre?"}
match.nearest-starts: {en: "Whose turn is it after a duel of three, with several losers?", da: "Hvis tur er det efter en duel mellem tre, med flere tabere?"}
inward.duel: {en: "What does Arrows In do?", da: "Hvad betyder Pile Indad?"}
inward.to-pot: {en: "I won Arrows In. Where do my cards go?", da: "Jeg vandt Pile Indad. Hvor skal mine kort hen?"}
inward.winner-starts: {en: "Whose turn is it after Arrows In?", da: "Hvis tur er det efter Pile Indad?"}
outward.countdown: {en: "What does Arrows Out do?", da: "Hvad betyder Pile Udad?"}
outward.duels: {en: "What if cards match after Arrows Out?", da: "Hvad hvis der er ens kort efter Pile Udad?"}
outward.next-starts: {en: "Whose turn is it after Arrows Out, if nothing matches?", da: "Hvis tur er det efter Pile Udad, hvis ingen kort er ens?"}
outward.again: {en: "What if the countdown brings another Arrows Out?", da: "Hvad hvis nedtællingen giver endnu et Pile Udad?"}
several.first: {en: "What if there are two duels at once?", da: "Hvad hvis der er to dueller samtidig?"}
several.choice: {en: "What if I am in a match and Arrows In at once?", da: "Hvad hvis jeg har både ens kort og Pile Indad?"}
totem.join-struggle: {en: "May I join others who are fighting over the totem?", da: "Må jeg blande mig, når andre kæmper om totemmen?"}
several.restart: {en: "How do we restart for the second duel?", da: "Hvordan starter vi den næste duel?"}
several.resume: {en: "When may we open our eyes?", da: "Hvornår må vi åbne øjnene?"}
foul.any-breach: {en: "What counts as a foul?", da: "Hvad tæller som en fejl?"}
foul.touch: {en: "What if I grab or touch the totem by mistake?", da: "Hvad hvis jeg griber eller rører totemmen ved en fejl?"}
foul.out-of-turn: {en: "What if I flip too early, out of turn?", da: "Hvad hvis jeg vender for tidligt, uden for tur?"}
foul.flip-in-duel: {en: "May I keep flipping while others duel?", da: "Må jeg vende videre, mens andre er i duel?"}
foul.penalty: {en: "What is the penalty for a foul or a wrong grab?", da: "Hvad er straffen for en fejl eller et forkert greb?"}
foul.offender-starts: {en: "Whose turn is it after a foul or penalty?", da: "Hvis tur er det efter en fejl eller straf?"}
foul.annul: {en: "Can a foul during a duel be annulled?", da: "Kan en fejl under en duel annulleres?"}
