"""`GateHooks` of src/explorer/hooks.h."""

from emaki.tools.exploring.gates import GateWatch

__all__ = ["add_gate", "changed_gates", "drop_gate", "make_gate_watch", "measure_gate"]

make_gate_watch = GateWatch
add_gate = GateWatch.add
drop_gate = GateWatch.drop
measure_gate = GateWatch.measure
changed_gates = GateWatch.changes
