"""`LanguageHooks` of src/story/hooks.h."""

from emaki.language.additions import language_additions
from emaki.language.statements import ParsedStatement, parse_statement

__all__ = ["execute_init_statement", "execute_statement", "language_additions", "parse_statement",
           "post_execute_statement", "predict_statement"]

execute_statement = ParsedStatement.execute
post_execute_statement = ParsedStatement.post_execute
execute_init_statement = ParsedStatement.execute_init
predict_statement = ParsedStatement.predict
