"""Inflects English lemmas, for prompts and phrase queries."""

import re

from wordfreq import word_frequency

# Lemma, past and, where it differs, past participle.
_IRREGULAR = """
    arise:arose:arisen be:was:been bear:bore:borne beat:beat:beaten become:became:become begin:began:begun
    bend:bent bet:bet bid:bid bind:bound bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken
    breed:bred bring:brought broadcast:broadcast build:built burst:burst buy:bought cast:cast catch:caught
    choose:chose:chosen cling:clung come:came:come cost:cost creep:crept cut:cut deal:dealt dig:dug
    do:did:done draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed
    feel:felt fight:fought find:found flee:fled fling:flung fly:flew:flown forbid:forbade:forbidden
    forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got:gotten give:gave:given
    go:went:gone grind:ground grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit
    hold:held hurt:hurt keep:kept kneel:knelt know:knew:known lay:laid lead:led leave:left lend:lent let:let
    light:lit lose:lost make:made mean:meant meet:met pay:paid put:put quit:quit read:read rid:rid
    ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold
    send:sent set:set shake:shook:shaken shed:shed shine:shone shoot:shot show:showed:shown
    shrink:shrank:shrunk shut:shut sing:sang:sung sink:sank:sunk sit:sat slay:slew:slain sleep:slept
    slide:slid slit:slit speak:spoke:spoken speed:sped spend:spent spin:spun spit:spat split:split
    spread:spread spring:sprang:sprung stand:stood steal:stole:stolen stick:stuck sting:stung strike:struck
    string:strung swear:swore:sworn sweep:swept swim:swam:swum swing:swung take:took:taken teach:taught
    tear:tore:torn tell:told think:thought throw:threw:thrown thrust:thrust wake:woke:woken wear:wore:worn
    weave:wove:woven weep:wept win:won wind:wound write:wrote:written
"""
_PASTS = {lemma: forms for lemma, *forms in (entry.split(":") for entry in _IRREGULAR.split())}
_PREFIX = re.compile("fore|mis|out|over|pre|re|under|un|up|with")
_PLURALS = {"child": "children", "foot": "feet", "mouse": "mice", "person": "people", "tooth": "teeth"}
_PLURAL_ENDINGS = (("man", "men"), ("is", "es"))


def plural(noun: str) -> str:
    if noun in _PLURALS:
        return _PLURALS[noun]
    if re.search("(cal|hal|[sh]el|wol|lea|loa|shea|thie|scar)f$|(kni|li|wi)fe$", noun):
        return re.sub("fe?$", "ves", noun)
    rivals = [re.sub(f"{ending}$", new, noun) for ending, new in _PLURAL_ENDINGS]
    return _commonest(_with_s(noun), *(rival for rival in rivals if rival != noun))


def third_person(verb: str) -> str:
    return {"be": "is", "have": "has"}.get(verb) or _with_s(verb)


def gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    return f"{verb[:-1]}ing" if re.search(".[^eoy]e$", verb) else _suffixed(verb, "ing")


def past(verb: str) -> str:
    return _pasts(verb)[0]


def participle(verb: str) -> str:
    return _pasts(verb)[-1]


def verb_forms(verb: str) -> list[str]:
    return list(dict.fromkeys([verb, third_person(verb), *_pasts(verb), gerund(verb)]))


def verb_use(verb: str) -> float:
    """The frequency of the rarer of a verb's two participles."""
    return min(word_frequency(form, "en") for form in (gerund(verb), participle(verb)))


def _pasts(verb: str) -> list[str]:
    if verb in _PASTS:
        return _PASTS[verb]
    if verb.endswith("e"):
        regular = f"{verb}d"
    else:
        regular = f"{verb[:-1]}ied" if re.search("[^aeiou]y$", verb) else _suffixed(verb, "ed")
    prefix = _PREFIX.match(verb)
    if prefix and verb[prefix.end() :] in _PASTS:
        forms = [prefix[0] + form for form in _PASTS[verb[prefix.end() :]]]
        if _commonest(regular, forms[-1]) != regular:  # "Rebuilt", but "relayed".
            return forms
    return [regular]


def _with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return f"{word}es"
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return _commonest(f"{word}s", f"{word}es") if word.endswith("o") else f"{word}s"


def _suffixed(verb: str, suffix: str) -> str:
    """Spelling does not show the stress that decides whether a consonant doubles, so usage does."""
    if verb.endswith("ic"):
        return f"{verb}k{suffix}"
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", verb):
        return verb + verb[-1] + suffix
    if re.search("(qu|[^aeiou])[aeiou][^aeiouwxy]$", verb):
        return _commonest(verb + suffix, verb + verb[-1] + suffix)
    return verb + suffix


def _commonest(*forms: str) -> str:
    return max(forms, key=lambda form: word_frequency(form, "en"))
