"""The hash tables that name_hash.h reads."""

SLOTS = 4096


def slots_source(variable, names):
    assert len(names) < SLOTS // 2
    slots = {}
    for number, name in enumerate(names, 1):
        slot = 0
        for byte in name.encode():
            slot = (slot * 33 + byte) % SLOTS
        while slot in slots:
            slot = (slot + 1) % SLOTS
        slots[slot] = number
    rows = ", ".join(f"[{slot}] = {number}" for slot, number in sorted(slots.items()))
    return f"const NameSlots {variable} = {{{rows}}};"
