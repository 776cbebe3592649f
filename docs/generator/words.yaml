# The site's own wording. The rules come from spec/; the front page's steps only sum them up.

# Every page
site-description:
  en: IMADA's house rules for Jungle Speed, with a ruling for each dispute.
  da: IMADAs husregler for Jungle Speed, med en afgørelse af hvert tvivlsspørgsmål.
tagline: {en: IMADA's house rules, da: IMADAs husregler}
skip: {en: Skip to the content, da: Gå til indholdet}
menu: {en: Main menu, da: Hovedmenu}
rules-tab: {en: Rules, da: Regler}
ambiguities-tab: {en: Disputes, da: Spørgsmål}
judge-tab: {en: Judge, da: Dommer}
more: {en: More, da: Mere}
search: {en: Search, da: Søg}
search-results: {en: Search results, da: Søgeresultater}
search-label: {en: "Your question, or a rule's number", da: Dit spørgsmål eller en regels nummer}
search-example: {en: "What happened at the table?", da: "Hvad skete der ved bordet?"}
search-some: {en: "The closest results:", da: "De nærmeste resultater:"}
search-none:
  en: Nothing was found. Try other words, or see if it is one of these.
  da: Der blev ikke fundet noget. Prøv med andre ord, eller se, om det er et af disse.
search-failed:
  en: Search could not be loaded. Try again when you have a signal.
  da: Søgningen kunne ikke hentes. Prøv igen, når du har forbindelse.
search-needs-script: {en: Search needs JavaScript., da: Søgningen kræver JavaScript.}
search-needs-server:
  en: Search needs a web server, and this page was opened from a file. The rules read without one.
  da: Søgningen kræver en webserver, og siden er åbnet fra en fil. Reglerne kan læses uden.
no-signal: {en: No signal, da: Ingen forbindelse}
not-kept:
  en: This page is not saved on your device. The rules in English are.
  da: Denne side er ikke gemt på din enhed. Det er reglerne på dansk.
pages: {en: Pages, da: Sider}
on-this-page: {en: On this page, da: På denne side}
version: {en: "Ruleset {version}", da: "Regelsæt {version}"}
disclaimer:
  en: >-
    The rules are IMADA's. The wording, the translation and the rulings are this project's own,
    made by a language model, and endorsed by neither IMADA nor the game's publisher.
  da: >-
    Reglerne er IMADAs. Ordlyden, oversættelsen og afgørelserne er dette projekts egne, lavet af
    en sprogmodel, og hverken godkendt af IMADA eller af spillets udgiver.
source-link: {en: IMADA's Danish page, da: IMADAs egen side}
not-found: {en: There is no page at this address., da: Der er ingen side på denne adresse.}
percent: {en: "{number}%", da: "{number}\u00a0%"}
under: {en: "under {share}", da: "under {share}"}
over: {en: "over {share}", da: "over {share}"}
players: {en: "{count} players", da: "{count} spillere"}

# The front page
front-title: {en: Jungle Speed, da: Jungle Speed}
front-heading: {en: Jungle Speed at IMADA, da: Jungle Speed på IMADA}
front-lead:
  en: The house rules, and who is right.
  da: Husreglerne – og hvem der har ret.
front-picture:
  en: >-
    Two players each have a face-down draw pile and a face-up discard pile. Both show a star, one
    red and one blue, so they duel for the totem, which stands on the pot between them.
  da: >-
    To spillere har hver en kortbunke med bagsiden op og en åben skraldebunke. Begge viser en
    stjerne, en rød og en blå, så de er i duel om totemmen, der står på gryden mellem dem.
front-middle: {en: totem and pot, da: totem og gryde}
step-deck:
  en: Take out the Colour Arrows cards, and shuffle.
  da: Tag kortene med farvede pile fra, og bland.
step-deal:
  en: Deal all the cards evenly, face down. Spare cards go under the totem, as the pot.
  da: Del alle kort ligeligt ud med bagsiden op. Resten lægges under totemmen som gryde.
step-flip:
  en: Turns go clockwise. On yours, flip your top card onto your own discard pile.
  da: Turen går med uret. Vend dit øverste kort over på din egen skraldebunke.
step-duel:
  en: >-
    Two equal symbols mean a duel: grab the totem first! Colour does not matter, and the symbols
    are made to look alike.
  da: >-
    To med samme symbol er i duel: grib totemmen først! Farven er ligegyldig, og symbolerne ligner
    hinanden med vilje.
step-lose:
  en: The loser takes both discard piles and the pot.
  da: Taberen tager begge skraldebunker og gryden.
step-win:
  en: The first to be rid of all their cards wins.
  da: Den, der først er af med alle kort, vinder.
step-link: {en: "The rule behind step {number}", da: "Reglen bag trin {number}"}
steps-ours:
  en: "In steps 1 and 2, two things are our own choice:"
  da: "I trin 1 og 2 er to ting vores eget valg:"
front-rules: {en: Read the rules, da: Læs reglerne}
front-judge: {en: Ask the judge, da: Spørg dommeren}
commonest-disputes: {en: The commonest disputes, da: De typiske stridspunkter}
all-disputes: {en: "All {count} disputes", da: "Alle {count} tvivlsspørgsmål"}
front-more: {en: More, da: Mere}
judge-title: {en: The judge, da: Dommeren}
judge-blurb:
  en: Set up your table and tap what happened. It gives the result, and says why.
  da: Stil bordet op, og tryk på det, der skete. Så får du resultatet og begrundelsen.
implementers-title: {en: For implementers, da: Til programmører (på engelsk)}
implementers-blurb:
  en: Test your own Jungle Speed program against these rules, in any language.
  da: Afprøv dit eget Jungle Speed-program mod reglerne, uanset programmeringssprog.
credit-heading: {en: Whose rules are these?, da: Hvis regler er det?}
credit:
  en: >-
    Students at IMADA, University of Southern Denmark, play Jungle Speed by house rules of their
    own. The numbered clauses restate those rules in this project's words and translation. Where
    the text is silent or reads two ways, the ruling is this project's, and is marked so. The
    original is on
  da: >-
    De studerende på IMADA, Syddansk Universitet, spiller Jungle Speed efter deres egne husregler.
    De nummererede regler gengiver dem med dette projekts ord og oversættelse. Hvor teksten tier
    eller kan læses på to måder, er afgørelsen projektets, og det står der. Originalen findes på

# The rules
rules-title: {en: The rules, da: Reglerne}
rules-lead:
  en: The numbered clauses are IMADA's rules, in our words. Open a heading for examples.
  da: De nummererede regler er IMADAs, gengivet med vores ord. Tryk på en overskrift for at se eksempler.
rules-lead-rulings:
  en: Rulings in this colour are our work. Each says if we read it out of the text or chose it.
  da: Afgørelser i denne farve er vores. Ved hver står der, om den er læst ud af teksten eller valgt af os.
sections: {en: Sections, da: Afsnit}
permanent-link: {en: Permanent link, da: Fast link}
our-ruling: {en: Our ruling, da: Vores afgørelse}
our-rulings: {en: Our rulings, da: Vores afgørelser}
stamp-inferred: {en: Read out of IMADA's text, da: Læst ud af IMADAs tekst}
stamp-ours: {en: "Our own choice, not IMADA's", da: "Vores eget valg, ikke IMADAs"}
why: {en: "Why?", da: "Hvorfor?"}
original: {en: The Danish original, da: Originalen}
original-missing: {en: This sentence is not in the file., da: Denne sætning findes ikke i filen.}

# A clause
restates: {en: "In our words, from", da: "Gengivet med vores ord fra"}
left-open: {en: What the text leaves open, da: Hvad teksten lader stå åbent}
what-it-costs: {en: What a foul costs, da: Hvad en fejl koster}
neighbours: {en: Previous and next clause, da: Forrige og næste regel}
example: {en: Example, da: Eksempel}
examples: {en: Examples, da: Eksempler}
rests-on: {en: "Our rulings at work here:", da: "Vores afgørelser i eksemplet:"}
open-in-judge: {en: Open in the judge, da: Åbn hos dommeren}
machinery: {en: How it is tested, da: Sådan afprøves det}
machinery-lead:
  en: >-
    For programmers. Every implementation must pass the scenarios. The code is the reference's,
    and the properties try it on random tables.
  da: >-
    Til programmører. Ethvert program skal bestå scenarierne. Koden er referenceprogrammets, og
    egenskaberne afprøver den på tilfældige borde.
unobservable: {en: No program can be tested on this., da: Dette kan ikke afprøves på et program.}
scenarios: {en: Scenarios, da: Scenarier}
code: {en: Reference code, da: Referencekode}
properties: {en: Properties, da: Egenskaber}
level-text: {en: settled by the text, da: afgjort af teksten}
level-ruling: {en: rests on a ruling, da: bygger på en afgørelse}

# Examples and drawn tables
before: {en: Before, da: Før}
then: {en: Then, da: Undervejs}
after: {en: After, da: Efter}
refused:
  en: But that cannot happen here, so nothing changes.
  da: Men det kan ikke lade sig gøre her, så intet ændrer sig.
seat-turn: {en: turn, da: tur}
seat-duellist: {en: duel, da: duel}
seat-offender: {en: foul, da: fejl}
seat-winner: {en: wins, da: vinder}
seat-finished: {en: finished, da: færdig}
spread-draw: {en: "{player}'s draw pile, from the top", da: "{player}s kortbunke, oppefra"}
spread-discard: {en: "{player}'s discard pile, from the top", da: "{player}s skraldebunke, oppefra"}
picked-up: {en: "picked up, in any order", da: "samlet op, i valgfri rækkefølge"}
covered: {en: covered, da: dækket}
note-over: {en: Game over, da: Spillet er slut}
note-restart: {en: Eyes closed, da: Lukkede øjne}
note-countdown: {en: "3-2-1", da: "3-2-1"}
event-deal: {en: "{count} cards are dealt to {players}.", da: "{players} skal dele {count} kort."}
event-setup: {en: The table is set., da: Bordet stilles op.}
event-flip: {en: "{player} flips {card}.", da: "{player} vender {card}."}
a-card: {en: a card, da: et kort}
event-flip_all: {en: Everyone flips at once., da: Alle vender på samme tid.}
event-touch: {en: "{player} touches the totem.", da: "{player} rører totemmen."}
event-take: {en: "{player} grabs the totem.", da: "{player} griber totemmen."}
event-take-match:
  en: "{player} grabs the totem and chooses the match."
  da: "{player} griber totemmen og vælger symbolduellen."
event-take-inward:
  en: "{player} grabs the totem and chooses Arrows In."
  da: "{player} griber totemmen og vælger Pile Indad."
event-place: {en: "{player} sets the totem down.", da: "{player} stiller totemmen."}
event-foul-hit: {en: "{player} hits someone.", da: "{player} slår."}
event-foul-kick: {en: "{player} kicks someone.", da: "{player} sparker."}
event-foul-peek: {en: "{player} peeks at a card.", da: "{player} smugkigger på et kort."}
event-foul-other: {en: "{player} breaks a rule.", da: "{player} bryder en regel."}
event-enforce: {en: "Nobody annuls, so the penalty stands.", da: "Ingen annullerer, så straffen falder."}
with-left-hand: {en: "{event}, with the left hand.", da: "{event} med venstre hånd."}
with-right-hand: {en: "{event}, with the right hand.", da: "{event} med højre hånd."}
fact-piles:
  en: "{player} has {draw} in the draw pile and {discard} in the discard pile, with {card} on top."
  da: "{player} har {draw} i kortbunken og {discard} i skraldebunken, med {card} øverst."
fact-draw:
  en: "{player} has {draw} in the draw pile and no discard pile."
  da: "{player} har {draw} i kortbunken og ingen skraldebunke."
fact-shows: {en: "{player} shows {card}.", da: "{player} viser {card}."}
fact-pot: {en: "The pot holds {cards}.", da: "Der er {cards} i gryden."}
fact-no-duel: {en: There is no duel., da: Der er ingen duel.}
fact-duel: {en: "In a duel: {players}.", da: "{players} er i duel."}
fact-pending: {en: "A penalty waits for {players}.", da: "Der venter en straf til {players}."}
fact-countdown: {en: "{player} is to count down.", da: "{player} skal tælle ned."}
fact-restart: {en: The totem is to be set down., da: Totemmen skal stilles igen.}
fact-turn: {en: "It is {player}'s turn.", da: "{player} har turen."}
fact-finished: {en: "Finished: {players}.", da: "Af med alle kort: {players}."}
fact-winner: {en: "{players} has won the game.", da: "{players} har vundet spillet."}
fact-winners: {en: "{players} have won the game.", da: "{players} har vundet spillet."}
fact-over: {en: The game is over., da: Spillet er slut.}

# The ambiguities
ambiguities-title: {en: Disputes, da: Tvivlsspørgsmål}
ambiguities-lead:
  en: These are the ambiguities of IMADA's text, with those that matter most at the table first.
  da: Her tier IMADAs tekst, eller den kan læses på flere måder. Det vigtigste ved bordet står først.
ambiguities-lead-ours:
  en: The answers are our rulings. Some we read out of the text, and the rest are our own choice.
  da: Svarene er vores afgørelser. Nogle har vi læst ud af teksten, og resten er vores eget valg.
how-common:
  en: "Comes up in {share} of simulated games with {count} players"
  da: "Sker i {share} af simulerede spil med {count} spillere"
basis-inferred: {en: We think that every careful reader would agree., da: "Vi mener, at enhver omhyggelig læser vil være enig."}
basis-boxed:
  en: The text does not settle it, so we do as the boxed game does.
  da: Teksten afgør det ikke, så vi gør som i æskens regler.
basis-practical:
  en: The text does not settle it, so we chose what keeps the game moving.
  da: Teksten afgør det ikke, så vi har valgt det, der holder spillet i gang.
see-amendment: {en: See the amendment that we propose, da: Se vores ændringsforslag}
what-the-text-says: {en: What IMADA's text says, da: Hvad IMADAs tekst siger}
their-words: {en: IMADA's own words, da: IMADAs egne ord}
in-our-words: {en: "The rule, in our words", da: Reglen med vores ord}
text-leaves-open:
  en: No words of it answer the question outright. It bears on this.
  da: Teksten svarer ikke direkte på spørgsmålet. Det hører til her.
text-is-silent:
  en: The text is silent. This is the nearest that it comes.
  da: Teksten tier. Dette er det nærmeste, den kommer.
other-readings: {en: Other ways to read it, da: Andre læsninger}
other-reading: {en: Another reading, da: Anden læsning}
comparison: {en: What difference it makes, da: Sådan ses forskellen}
not-drawn: {en: "Not drawn:", da: "Ikke tegnet:"}
situation: {en: The situation, da: Situationen}
how-often: {en: How often it comes up, da: Så tit sker det}
frequency-method:
  en: >-
    The share of games in which it arises, of {games} simulated games for each number of players,
    with the default deck and no fouls. The margin of error is {margin} percentage points.
  da: >-
    Andelen af spil, hvor det sker, ud af {games} simulerede spil for hvert antal spillere, med
    standardkortene og uden fejl. Usikkerheden er {margin} procentpoint.
method-link: {en: The method, da: Metoden (på engelsk)}

# The boxed game
boxed-title: {en: If you know the boxed game, da: Hvis du kender æskens regler}
boxed-blurb:
  en: What differs from the rules that come in the box.
  da: Det, der er anderledes end i reglerne fra æsken.
boxed-lead:
  en: This is what differs from the rules in the box, as Asmodee gave them in English in 2015.
  da: Her er forskellene fra reglerne i æsken, sådan som Asmodee udgav dem på engelsk i 2015.
in-the-box: {en: In the box, da: I æsken}
at-imada: {en: At IMADA, da: På IMADA}
clause-number: {en: "Clause\u00a0{number}", da: "Regel\u00a0{number}"}

# The glossary
glossary-title: {en: Glossary, da: Ordliste}
glossary-blurb:
  en: The game's words in English and Danish, and the cards.
  da: Spillets ord, hvad de betyder, og kortene.
their-terms: {en: From IMADA's text, da: Fra IMADAs tekst}
our-terms: {en: Words that we add, da: "Ord, vi har tilføjet"}
the-cards: {en: The cards, da: Kortene}
the-cards-lead:
  en: These drawings are our own, and stand in for the symbols on your cards.
  da: Tegningerne er vores egne og træder i stedet for symbolerne på jeres kort.

# The sheet
sheet-title: {en: A sheet for the box, da: Et ark til æsken}
sheet-blurb:
  en: Every clause and the commonest disputes on one A4 page.
  da: Alle regler og de typiske stridspunkter på én A4-side.
sheet-how: {en: Print this page and keep it with the game., da: "Udskriv siden, og læg den ved spillet."}
print: {en: Print, da: Udskriv}
sheet-rulings:
  en: What most games meet
  da: Det, I møder i de fleste spil
sheet-stamps:
  en: "* Our own choice, not IMADA's. The others we read out of IMADA's text."
  da: "* Vores eget valg, ikke IMADAs. De øvrige har vi læst ud af IMADAs tekst."
sheet-site: {en: Every ruling and the judge, da: Alle afgørelser og dommeren}

# The amendments
amendments-title: {en: Proposed amendments, da: Ændringsforslag}
amendments-blurb:
  en: The flaws that we found in the text, and how we would mend them.
  da: De huller, vi har fundet i teksten, og hvordan vi ville lukke dem.
amendments-lead:
  en: What we would ask IMADA to change in its text, the flaws first. They are proposals only.
  da: Det, vi ville bede IMADA om at ændre i teksten, med hullerne først. Det er kun forslag.
flaw: {en: Flaw, da: Hul}
clarification: {en: Clarification, da: Præcisering}
we-propose: {en: We propose to add, da: Vi foreslår at tilføje}
shortest-stuck: {en: The shortest way there on a small table, da: Den korteste vej dertil ved et lille bord}
stuck:
  en: Nobody can flip, there is no duel, and nobody has won.
  da: Ingen kan vende, der er ingen duel, og ingen har vundet.
the-trick: {en: The trick, da: Knebet}
chance-of-winning: {en: One player's chance of winning, da: Én spillers chance for at vinde}
chance-fair: {en: Fair play, da: Ærligt spil}
chance-trick: {en: With the trick, da: Med knebet}
chance-amended: {en: "Trick, once amended", da: Kneb efter ændring}
free-foul-method:
  en: >-
    The share of wins in {games} simulated games for each bar, with one player using the trick or
    none. The margin of error is {margin} percentage points.
  da: >-
    Andelen af sejre i {games} simulerede spil for hver søjle, hvor én spiller eller ingen bruger
    knebet. Usikkerheden er {margin} procentpoint.
see-also: {en: "The dispute in full:", da: "Hele spørgsmålet:"}

# Pages that are built in English only
trace-title: {en: The trace, da: Sporing}
results-title: {en: Results, da: Resultater}
