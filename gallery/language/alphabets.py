"""Alphabets as data. A letter in a language's alphabet is a letter of its own there."""

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# By the first word of the letters' Unicode names. A script that is not here has no small alphabet.
SCRIPT_ALPHABETS = {
    "LATIN": LATIN,
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "CYRILLIC": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "HEBREW": "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "ARMENIAN": "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
    "GEORGIAN": "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
}

_HIRAGANA = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー"
)
_KATAKANA = (
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンー"
)
# The letters that syllables are built on. Only where letters fold can those find every word.
FOLDED_ALPHABETS = {
    "HIRAGANA": _HIRAGANA,
    "KATAKANA": _KATAKANA,
    "KATAKANA-HIRAGANA": _KATAKANA,  # the long vowel ー
    "HANGUL": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
    "THAI": "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาเแโใไๅๆฯ",
    "ETHIOPIC": "ሀለሐመሠረሰሸቀቐበቨተቸኀነኘአከኸወዐዘዠየደጀገጠጨጰጸፀፈፐ",
    "DEVANAGARI": "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
    "BENGALI": "অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ",
    "GURMUKHI": "ੳਅੲਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ",
    "GUJARATI": "અઆઇઈઉઊઋએઐઓઔકખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલળવશષસહ",
    "ORIYA": "ଅଆଇଈଉଊଋଏଐଓଔକଖଗଘଙଚଛଜଝଞଟଠଡଢଣତଥଦଧନପଫବଭମଯରଲଳଶଷସହୟୱ",
    "TAMIL": "அஆஇஈஉஊஎஏஐஒஓஔஃகஙசஞடணதநபமயரலவழளறனஜஶஷஸஹ",
    "TELUGU": "అఆఇఈఉఊఋఎఏఐఒఓఔకఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరఱలళవశషసహ",
    "KANNADA": "ಅಆಇಈಉಊಋಎಏಐಒಓಔಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಲಳವಶಷಸಹ",
    "MALAYALAM": "അആഇഈഉഊഋഎഏഐഒഓഔകഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരറലളഴവശഷസഹ",
    "SINHALA": "අආඇඈඉඊඋඌඍඑඒඓඔඕඖකඛගඝඞඟචඡජඣඤඥටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ",
}

# Offered beside the alphabet whatever the word is, so that they give nothing away.
RARER_LETTERS = {
    "LATIN": "ÁÀÂÄÃÅÆÇÐÉÈÊËÍÌÎÏÑÓÒÔÖÕØŒẞÞÚÙÛÜÝŸ",
    "GREEK": "ΆΈΉΊΪΌΎΫΏ",
    "CYRILLIC": "ҐЂЃЄЅІЇЈЉЊЋЌЎЏ",
    "ARABIC": "ءآأؤإئةىپچژکگیٹڈڑںھہے",
}
# Those of them that a language commonly needs, for where there is no room for all.
USUAL_EXTRAS = {
    "ar": "ءآأؤإئةى",
    "de": "ÄÖÜẞ",
    "es": "ÁÉÍÑÓÚÜ",
    "fr": "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
    "it": "ÀÉÈÌÒÙ",
    "nl": "ÉÈÊËÏÓÖÜ",
    "pt": "ÁÀÂÃÇÉÊÍÓÔÕÚ",
}

_DANISH = LATIN + "ÆØÅ"
_SWEDISH = LATIN + "ÅÄÖ"
_CROATIAN = "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ"

LANGUAGE_ALPHABETS = {
    "az": "ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVWYZ",
    "be": "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ",
    "bg": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ",
    "bs": _CROATIAN,
    "cs": "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",
    "da": _DANISH,
    "de": "AÄBCDEFGHIJKLMNOÖPQRSẞTUÜVWXYZ",
    "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    "et": "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY",
    "fa": "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
    "fi": _SWEDISH,
    "hr": _CROATIAN,
    "hu": "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",
    "is": "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ",
    "lt": "AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ",
    "lv": "AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPQRSŠTUŪVWXYZŽ",
    "mk": "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ",
    "nb": _DANISH,
    "nn": _DANISH,
    "no": _DANISH,
    "pl": "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
    "ro": "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
    "sk": "AÁÄBCČDĎEÉFGHIÍJKLĹĽMNŇOÓÔPQRŔSŠTŤUÚVWXYÝZŽ",
    "sl": "ABCČDEFGHIJKLMNOPQRSŠTUVWXYZŽ",
    "sq": "ABCÇDEËFGHIJKLMNOPQRSTUVWXYZ",
    "sr": "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ" + _CROATIAN,
    "sv": _SWEDISH,
    "tr": "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    "vi": "AĂÂBCDĐEÊFGHIJKLMNOÔƠPQRSTUƯVWXYZ",
}

# Where `str.upper` and `str.lower` are wrong for a language.
_DOTTED_UPPER = {"i": "İ"}
_DOTTED_LOWER = {"İ": "i", "I": "ı"}
SPECIAL_UPPER = {
    "az": _DOTTED_UPPER,
    "tr": _DOTTED_UPPER,
    # Older Romanian text has a cedilla where the comma belongs.
    "ro": {"ş": "Ș", "Ş": "Ș", "ţ": "Ț", "Ţ": "Ț"},
}
SPECIAL_LOWER = {"az": _DOTTED_LOWER, "tr": _DOTTED_LOWER}
