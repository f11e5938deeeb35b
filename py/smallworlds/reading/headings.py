"""Words that suggest what a row or a column holds. They are evidence, and never decide alone."""

import re


def _compile_words(words: str, pattern: str = "(?!)") -> re.Pattern[str]:
    return re.compile("|".join([*words.split(), pattern]), re.I)


# A pivot table heads its counts with these words and a column's name, which is often "ID".
PIVOT = "(counta? of|count -|anzahl (von|-)|nombre de|(re)?cuent[ao] de|conteggio di|aantal van) .*"
INDEX = _compile_words(
    r"\# index idx no\.? nr\.? row(names?|id|_number)? trial order i x\.1",
    r"(toss|roll|throw|flip|wurf|lancer|trial)([ _]?(#|n[or]\.?|number))?",
)
IDENTIFIER = _compile_words(
    "student person player subject participant respondent patient user(name)? id",
    rf"(?!{PIVOT}|number of )"
    r"((.*[ _.])?((sur|first|last|nick)?name|id|e-?mail)( .*)?|.*(?-i:[a-z]I[dD])|time ?stamp)",
)
ANNOTATION = _compile_words("notes? remarks? comments? date time day")
FREQUENCY = _compile_words(
    "counts? n freq frequenc(y|ies) tally observed occurrences anzahl häufigkeit effectif aantal",
    f"frecuencia( absoluta)?|frequenza|observed .*|{PIVOT}",
)
AMOUNT = _compile_words(
    "num(ber)? amount quantity qty total cases obs (toss|roll|throw)e?s", "times( rolled| thrown)?"
)
TRIALS = _compile_words(
    "n total tosses trials throws flips rolls size attempts tries shots tested games",
    r"(number of|how many|total|n)[ _](tosses|trials|throws|flips|rolls|attempts)\??|out of",
)
SUCCESSES = _compile_words("k hits made sixes correct successes")
OUTCOME = _compile_words(
    "faces? side outcomes? results? values? ergebnis pips augenzahl die dice d6 würfel"
)
THROW = _compile_words("toss(es)? rolls? throws? flips? die dice d6 wurf würfel")
UNNAMED = _compile_words("x y v1 var1 data")
COVARIATE = _compile_words("year week age")
_GENERIC = _compile_words(
    "observations? sample answers? responses? category label type class colou?r species sex gender",
    "choice|status|state|sequence|group|team|condition|treatment|surface|vote|rating|grade|score"
    r"|antwort|respuesta|réponse|(q|question|var|col|column|item)[ _]?\d+",
)
OTHER_ANSWER = _compile_words(
    "maybe perhaps unsure undecided unknown other neither both none neutral draw tie edge",
    r"(not?|(i )?do ?n.t|i.m not|prefer not|can.t|it depends)\b.*",
)
DERIVED = re.compile(r"(?i)perc|pct|%|prop|share|prozent|po?u?rcent|expected|^exp$|^cum|running")
TOTAL = _compile_words(
    "sum summe suma somme soma som totaa?l totale (ins)?gesamt(ergebnis|summe)? overall pooled",
    r"razem|итого|всего|合計|合计|总计|(grand |class |sub-?)?totals?\b[ :=\d]*"
    "|total (result|g[eé]n[eé]ral|[wl]|water|land|tosses|rolls)",
)
AVERAGE = _compile_words(
    "mean median mittelwert durchschnitt (pro)?medi[ao] moyenne", ".*average|avg"
)
SUMMARY = _compile_words(
    "all everyone combined sd std stdev sem variance count n expected percent(age)? example format",
    f"(whole )?class|points possible|95% ci|.+ (total|mean)|{AVERAGE.pattern}",
)
# A bare time, such as 10:30, is an ordinary label.
DATE_OR_TIME = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|.{3,}\d:\d\d|\d\d? \w+ \d{4}")
_ROLES = (INDEX, IDENTIFIER, ANNOTATION, FREQUENCY, AMOUNT, TRIALS, OUTCOME, THROW, COVARIATE)


def is_heading(text: str) -> bool:
    return any(pattern.fullmatch(text[:200]) for pattern in (*_ROLES, UNNAMED, _GENERIC))
