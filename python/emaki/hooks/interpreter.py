"""`InterpreterHooks` of src/embed/hooks.h."""

from emaki.compat.python2_names import from_python_2
from emaki.core.stores import code_variables

__all__ = ["code_variables", "from_python_2"]
