"""The letters that a class tries first: about the commonest, in order."""

_BY_LANGUAGE = {
    "da": "ERNTAISDLOGKMFVUBPHÅØÆ",
    "de": "ENISRATDHULCGMOBWFKZPV",
    "es": "EAOSRNIDLCTUMPBGVYQHF",
    "fr": "EASINTRULODCPMVQGFBH",
    "it": "EAIONLRTSCDUPMVGHFBZ",
    "nb": "ERNTSAILDOGKMVFUPBHÅØ",
    "nl": "ENATIRODSLGVHKMUBPWJZ",
    "no": "ERNTSAILDOGKMVFUPBHÅØ",
    "pl": "AIOEZNRWSTCYKDPMUJLŁB",
    "pt": "AEOSRINDMUTCLPVGHQBF",
    "sv": "EANRTSILDOMKGVHFUPÄBÅÖ",
    "tr": "AEİNRLIKDMYUTSBOÜŞZGÇ",
    "uk": "ОАНІИВТЕРСКЛУДМПЯЗ",
}
# By the first word of the letters' Unicode names.
_BY_SCRIPT = {
    "LATIN": "ETAOINSRHLDCUMFPGWYBVK",
    "GREEK": "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘ",
    "CYRILLIC": "ОЕАИНТСРВЛКМДПУЯЫГЗБ",
    "HEBREW": "יוהלארתבמשנעדקחפכסזגטצ",
    "ARABIC": "اليمونرتبهعدسفكقحجش",
    "ARMENIAN": "ԱՆՈՐԵԻՒԿՄՏՅՍՎԼՀ",
    "GEORGIAN": "აიესრმოლდნვბუთგ",
    "HANGUL": "ㅇㅏㄴㄱㅣㄹㅡㅓㅗㅅㄷㅈㅁㅜㅎㅂ",
    "HIRAGANA": "いうんしかとたくつきてこなのはすよるさりま",
    "KATAKANA": "ーンスルトイラリクツアフシタレロハカテコ",
    "THAI": "านรอกเงมยลวดทสตะปบคหแพ",
    "ETHIOPIC": "ነተለመበረየአወሰደገከቀሀዘጠፈ",
    "DEVANAGARI": "करनसतहमलयपवदबगजअचशटआ",
    "BENGALI": "রনকবতলমসযপদহটগজশআচছএ",
    "GURMUKHI": "ਰਸਨਕਦਲਹਤਮਵਪਬਗਅਜਚਟੲੳਖ",
    "GUJARATI": "રનમકતવસપલયહદગજબટશચઆઅ",
    "ORIYA": "ରକନତବସମପଲଦହଟଗଜୟଆଅଶଚଣ",
    "TAMIL": "கதபமடரவனலயநளசறணஅழஇஎஉ",
    "TELUGU": "నరలకతవమపదసయచటగడబఅశజహ",
    "KANNADA": "ರದನತಕಲಗವಮಸಯಳಪಬಡಹಟಅಣಚ",
    "MALAYALAM": "നകതരയലമടപവളസറചണഅദഗശങ",
    "SINHALA": "නවයකරතමසලදපහටගබඅණඩජඇ",
}


def common_letters(language: str, script: str) -> str:
    return _BY_LANGUAGE.get(language, "") + _BY_SCRIPT.get(script, "")
