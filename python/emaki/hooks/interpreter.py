"""`InterpreterHooks` of src/embed/hooks.h."""

from emaki.language.older_names import from_python_2
from emaki.stores import code_variables

__all__ = ["code_variables", "from_python_2"]
