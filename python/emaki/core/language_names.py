"""What languages call themselves, by the names and codes that translators give their folders."""

from __future__ import annotations

_NAMES = {
    "arabic ar": "العربية", "belarusian be": "Беларуская", "bengali bn": "বাংলা", "bulgarian bg": "Български",
    "catalan ca": "Català", "croatian hr": "Hrvatski", "czech cs": "Čeština", "danish da": "Dansk",
    "dutch nl": "Nederlands", "english en": "English", "esperanto eo": "Esperanto", "estonian et": "Eesti",
    "filipino tagalog fil": "Filipino", "finnish fi": "Suomi", "french fr": "Français", "german de": "Deutsch",
    "greek el": "Ελληνικά", "hebrew he": "עברית", "hindi hi": "हिन्दी", "hungarian hu": "Magyar",
    "indonesian id": "Bahasa Indonesia", "italian it": "Italiano", "japanese ja jp": "日本語", "korean ko kr": "한국어",
    "latvian lv": "Latviešu", "lithuanian lt": "Lietuvių", "malay ms": "Bahasa Melayu", "norwegian no nb": "Norsk",
    "persian farsi fa": "فارسی", "polish pl": "Polski", "portuguese pt": "Português",
    "brazilian brazilian_portuguese portuguese_br pt_br ptbr": "Português (Brasil)", "romanian ro": "Română",
    "russian ru": "Русский", "serbian sr": "Српски", "slovak sk": "Slovenčina", "slovenian sl": "Slovenščina",
    "spanish es": "Español", "swedish sv": "Svenska", "thai th": "ไทย", "turkish tr": "Türkçe",
    "ukrainian uk ua": "Українська", "vietnamese vi": "Tiếng Việt", "chinese zh": "中文",
    "schinese simplified_chinese chinese_simplified zh_cn zh_hans": "简体中文",
    "tchinese traditional_chinese chinese_traditional zh_tw zh_hant": "繁體中文",
}


def own_name(language: str) -> str:
    return next((name for spellings, name in _NAMES.items() if language.lower() in spellings.split()),
                language.replace("_", " ").title())
