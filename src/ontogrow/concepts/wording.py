"""The words, in each language, of the labels and definitions that the corpus does not supply."""

from collections.abc import Sequence
from dataclasses import dataclass

from ontogrow.languages.record import Words, words


@dataclass(frozen=True)
class Wording:
    prepositions: Words  # They end the part of a phrase that holds its head.
    conjunctions: Words
    privatives: Words  # A fake gun is no gun.
    either: str
    role: str
    human_role: str
    roles: str  # The class above all roles.
    kind_of: str
    top: str
    examples: str
    verbs: str

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} {self.either} {items[-1]}" if len(items) > 1 else items[0]


WORDINGS = {
    "en": Wording(
        prepositions=words(
            "of in on at to for from with without by per under between de di à au al alla con"
        ),
        conjunctions=words("and or &"),
        privatives=words("""
            fake false faux imitation mock artificial counterfeit pseudo quasi non former alleged would-be
            potential prospective toy vegan vegetarian meatless
        """),
        either="or",
        role="thing that is {}",
        human_role="person who is {}",
        roles="thing with a role",
        kind_of="A kind of {}.",
        top="A top-level class.",
        examples="Includes {}.",
        verbs="Typical verbs: {}.",
    ),
    "fr": Wording(
        prepositions=words("de d' du des à au aux en dans par pour sur sous avec sans contre entre"),
        conjunctions=words("et ou &"),
        privatives=words(
            "faux fausse pseudo quasi prétendu prétendue ex ancien ancienne futur future factice"
        ),
        either="ou",
        role="chose que l'on peut {}",
        human_role="personne que l'on peut {}",
        roles="chose ayant un rôle",
        kind_of="Sorte de la classe « {} ».",
        top="Classe de premier niveau.",
        examples="Exemples : {}.",
        verbs="Verbes typiques : {}.",
    ),
    "it": Wording(
        prepositions=words("""
            di d' del dell' dello della dei degli delle a ad al all' allo alla ai agli alle da dal dall' dalla
            dai in nel nell' nella nei con su sul sull' sulla per tra fra senza contro
        """),
        conjunctions=words("e ed o &"),
        privatives=words("falso falsa finto finta pseudo quasi presunto presunta ex mancato mancata futuro"),
        either="o",
        role="cosa che si può {}",
        human_role="persona che si può {}",
        roles="cosa con un ruolo",
        kind_of="Un tipo di {}.",
        top="Classe di primo livello.",
        examples="Esempi: {}.",
        verbs="Verbi tipici: {}.",
    ),
}

# English participles that do not end in -ed: the verb itself, or verb>participle.
_IRREGULAR = {
    entry.partition(">")[0]: entry.rpartition(">")[2]
    for entry in words("""
        bear>borne beat>beaten begin>begun bend>bent bet bid bind>bound bite>bitten bleed>bled blow>blown
        break>broken breed>bred bring>brought broadcast build>built burst buy>bought cast catch>caught
        choose>chosen cost cut deal>dealt dig>dug do>done draw>drawn drink>drunk drive>driven eat>eaten
        feed>fed feel>felt fight>fought find>found flee>fled fly>flown forbid>forbidden forecast
        forget>forgotten forgive>forgiven freeze>frozen get>got give>given grind>ground grow>grown hang>hung
        have>had hear>heard hide>hidden hit hold>held hurt keep>kept know>known lay>laid lead>led leave>left
        lend>lent let light>lit lose>lost make>made mean>meant meet>met overcome pay>paid put quit read
        ride>ridden ring>rung run say>said see>seen seek>sought sell>sold send>sent set shake>shaken shed
        shoot>shot show>shown shut sing>sung sink>sunk slide>slid slit sow>sown speak>spoken spend>spent
        spin>spun split spread stand>stood steal>stolen stick>stuck strike>struck swear>sworn sweep>swept
        swing>swung take>taken teach>taught tear>torn tell>told think>thought throw>thrown wear>worn
        weave>woven win>won wind>wound write>written
    """)
}
_PREFIXES = ("", "re", "un", "up", "over", "under", "with", "mis", "out", "off")


def role_label(verbs: Sequence[str], lang: str, *, people: bool = False) -> str:
    """The name of what some verbs take: "thing that is whisked or beaten"."""
    wording = WORDINGS[lang]
    return (wording.human_role if people else wording.role).format(
        wording.listed([_participle(verb) for verb in verbs] if lang == "en" else verbs)
    )


def _participle(phrasal: str) -> str:
    from wordfreq import zipf_frequency

    verb, space, particle = phrasal.partition(" ")
    forms = [verb.removesuffix("e") + "ed", f"{verb}{verb[-1]}ed"]
    if verb.endswith("y"):
        forms.append(verb[:-1] + "ied")
    for prefix in _PREFIXES:
        if verb.startswith(prefix) and (irregular := _IRREGULAR.get(verb.removeprefix(prefix))):
            forms = [prefix + irregular, forms[0]] if prefix else [irregular]
    short = len(verb) < 5 and verb[-1] in "bdgmnprt" and verb[-2:-1] in "aeiou" and verb[-3:-2] not in "aeiou"
    if short and verb not in _IRREGULAR:  # "Stared" and "hoped" are common, but belong to other verbs.
        forms = forms[1:]
    return max(forms, key=lambda form: zipf_frequency(form, "en")) + space + particle
