"""The words of general language that keep a phrase from naming a class. All are lower case."""

from dataclasses import dataclass

from ontogrow.languages.record import Words, words


@dataclass(frozen=True)
class Stoplists:
    placeholders: Words  # Nouns that take their meaning from the words around them.
    descriptive: Words  # Adjectives of size, age and worth, which never tell kinds apart by themselves.
    wholes: Words  # Nouns that make a new compound with anything: "flour mixture".


_LISTS = {
    "en": Stoplists(
        words("""
            thing stuff something anything everything nothing one other others item way manner means
            matter fact case example instance aspect respect regard sense term point part place area side
            top bottom middle center centre edge end beginning start number total size level addition
            purpose reason result use need order basis lack rest whole piece bit slice chunk portion
            figure chapter section paragraph page
        """),
        words("""
            large larger largest big bigger biggest small smaller smallest little medium medium-size
            medium-sized huge tiny thin thick separate new old recent current great important major main
            significant possible likely simple nice clean fresh ideal typical usual specific appropriate
            suitable necessary relevant proper correct key real actual single individual overall excess
        """),
        words("mixture combination group set"),
    ),
    "fr": Stoplists(
        words("""
            chose truc autre façon manière moyen fait cas exemple aspect égard sens terme point partie part
            lieu endroit côté haut bas milieu bord fin début nombre total taille niveau but raison résultat
            besoin ordre base manque suite sein cours cadre compte matière place objet temps rapport
            figure chapitre section paragraphe page alinéa
            janvier février mars avril mai juin juillet août septembre octobre novembre décembre
        """),
        words("""
            grand grande gros grosse petit petite énorme nouveau nouvel nouvelle vieux vieille ancien ancienne
            récent récente actuel actuelle important importante principal principale majeur majeure possible
            simple idéal idéale typique spécifique particulier particulière nécessaire approprié appropriée
        """),
        words("mélange combinaison ensemble"),
    ),
    "it": Stoplists(
        words("""
            cosa roba altro modo maniera mezzo fatto caso esempio aspetto riguardo senso punto parte luogo
            lato cima bordo fine inizio numero totale livello scopo ragione motivo risultato bisogno
            ordine base mancanza seguito corso confronto favore carico tempo
            figura capitolo sezione paragrafo pagina comma articolo art
            gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
        """),
        words("""
            grande grosso grossa piccolo piccola enorme nuovo nuova vecchio vecchia recente attuale importante
            principale maggiore possibile semplice ideale tipico tipica specifico specifica particolare
            necessario necessaria opportuno opportuna
        """),
        words("composto combinazione insieme"),
    ),
}


def stoplists(lang: str) -> Stoplists:
    """Those of a language. Without any, only the corpus's own evidence is used."""
    return _LISTS.get(lang, Stoplists(frozenset(), frozenset(), frozenset()))
