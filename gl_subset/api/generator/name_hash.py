"""The hash tables that name_hash.h reads."""

SLOTS = 8192


def slots_source(variable, names):
    assert len(names) < SLOTS // 2
    slots = {}
    for number, name in enumerate(names, 1):
        key = int.from_bytes(name.encode()[-8:], "little") if len(name) >= 8 else 0
        slot = (key + len(name)) * 0x9E3779B97F4A7C15 % 2**64 >> 51
        while slot in slots:
            slot = (slot + 1) % SLOTS
        slots[slot] = number
    rows = ", ".join(f"[{slot}] = {number}" for slot, number in sorted(slots.items()))
    return f"const NameSlots {variable} = {{{rows}}};"
