// Checks every memory access of a launch, for its bounds and for races.
#pragma once

#include "group.h"

namespace jeton {

class Accesses {
public:
    Regions globals;
    Group* group = nullptr; // The one at work.

    // The buffers that each segment has touched.
    std::map<unsigned, std::set<std::string>> names;

    explicit Accesses(LaunchState& launch) : launch(launch), lastNamed(launch.code.segments.size()) {}

    // Before an access. A plain write has a value.
    void check(const oclgrind::Memory* memory, size_t address, size_t count, bool writes, bool atomic, const uint8_t* value) {
        // An address a little below a buffer has a negative index in it.
        size_t span = const_cast<oclgrind::Memory*>(memory)->getMaxAllocSize();
        size_t number = memory->extractBuffer(address + span / 2);
        int64_t offset = address - number * span;
        Region* region = regionOf(memory, number);
        if (region && lastNamed[launch.segment] != region) {
            lastNamed[launch.segment] = region;
            names[launch.segment].insert(region->name);
        }
        if (offset < 0 || !memory->isAddressValid(address, count)) {
            outside(memory, region, number * span, offset, count, writes);
            return;
        }
        if (region) {
            region->fetch(offset, count);
        }
        if (launch.lane) {
            checkIndices(memory, region, writes);
        }
        auto* bytes = static_cast<const uint8_t*>(memory->getPointer(address));
        if (group->cycle && !(atomic && writes)) {
            // Oclgrind tells of an atomic function's write too late, so its read stands for both.
            group->cycle->note(launch.segment, region, writes, bytes, count);
            if (atomic) {
                group->cycle->note(launch.segment, region, true, bytes, count);
            }
        }
        if (region && region->writable && launch.lane) {
            checkRaces(*region, offset, count, writes, atomic, value);
        }
    }

    // Before an atomic function.
    void noteAtomic(const oclgrind::Memory* memory, size_t address, size_t count, bool exchanges) {
        if (memory->isAddressValid(address, count)) {
            atom = {static_cast<const uint8_t*>(memory->getPointer(address)), count, false};
            atom.takes = exchanges && isZero(atom);
        }
    }

    // After every instruction.
    void finish(const oclgrind::TypedValue& result) {
        if (readNothing && result.data) {
            // Oclgrind leaves it to chance.
            memset(result.data, 0, result.size * result.num);
        }
        readNothing = false;
        if (atom.bytes) {
            uint32_t& held = launch.lane->locks;
            if (atom.takes && !isZero(atom)) {
                held = locks.with(held, atom.bytes);
            } else if (held != 0 && isZero(atom)) {
                held = locks.without(held, atom.bytes);
            }
            atom = {};
        }
    }

private:
    // About 1 GB.
    static constexpr uint64_t MOST_REMEMBERED = 28 << 20;

    struct Atom {
        const uint8_t* bytes = nullptr;
        size_t count = 0;
        bool takes = false;
    };

    LaunchState& launch;
    Locks locks;
    Atom atom;
    bool readNothing = false;
    uint64_t remembered = 0;
    std::vector<const Region*> lastNamed;

    static bool isZero(const Atom& atom) {
        return std::all_of(atom.bytes, atom.bytes + atom.count, [](uint8_t byte) { return byte == 0; });
    }

    static const char* verb(bool writes, bool atomic) {
        return atomic ? (writes ? "atomically changes" : "atomically reads") : writes ? "writes" : "reads";
    }

    Region* regionOf(const oclgrind::Memory* memory, size_t number) {
        if (memory->getAddressSpace() == oclgrind::AddrSpacePrivate) {
            return nullptr;
        }
        Regions& regions = memory->getAddressSpace() == oclgrind::AddrSpaceLocal ? group->locals : globals;
        auto found = regions.find(number);
        return found == regions.end() ? nullptr : found->second.get();
    }

    Fault outOfBounds(const oclgrind::Memory* memory, const Region* region, const char* cause, bool writes) const {
        const Segment& segment = launch.code.segments[launch.segment];
        const char* action = segment.kind == Kind::Atomic ? verb(true, true) : verb(writes, false);
        Fault fault{"out-of-bounds", cause, {launch.segment, action, {(launch.lane ? *launch.lane : group->lanes[0]).id}}};
        fault.buffer = region ? region->name : segment.variable.name;
        fault.space = oclgrind::getAddressSpaceName(region ? region->space : memory->getAddressSpace());
        return fault;
    }

    void outside(const oclgrind::Memory* memory, const Region* region, size_t base, int64_t offset, size_t count, bool writes) {
        readNothing = !writes && launch.lane;
        const oclgrind::Memory::Buffer* buffer = memory->isAddressValid(base, 0) ? memory->getBuffer(base) : nullptr;
        Fault fault = outOfBounds(memory, region, buffer ? "buffer" : "nowhere", writes);
        if (buffer) {
            const Variable& variable = launch.code.segments[launch.segment].variable;
            int64_t element = region ? region->element : variable.name.empty() ? count : variable.element;
            fault.length = buffer->size / element;
            fault.index = offset < 0 ? (offset + 1) / element - 1 : std::max<int64_t>(offset / element, fault.length);
        }
        launch.faults.add(fault);
    }

    // An index can leave a row or a struct's field without leaving the buffer.
    void checkIndices(const oclgrind::Memory* memory, const Region* region, bool writes) {
        for (const Bound& bound : launch.code.segments[launch.segment].bounds) {
            int64_t index = launch.lane->item->getOperand(bound.index).getSInt();
            if (uint64_t(index) >= bound.length) {
                Fault fault = outOfBounds(memory, region, "inner-array", writes);
                fault.index = index;
                fault.length = bound.length;
                launch.faults.add(fault);
            }
        }
    }

    void checkRaces(Region& region, uint64_t offset, size_t count, bool writes, bool atomic, const uint8_t* value) {
        bool local = region.space == oclgrind::AddrSpaceLocal;
        for (uint64_t word = offset / 4; word * 4 < offset + count; word++) {
            Access access{launch.lane->id,
                          uint32_t(group->number),
                          local ? group->localEpoch : group->globalEpoch,
                          0,
                          launch.lane->locks,
                          0,
                          launch.segment,
                          0,
                          writes,
                          atomic,
                          false,
                          launch.code.segments[launch.segment].guesses};
            for (uint64_t byte = std::max(word * 4, offset); byte < std::min(word * 4 + 4, offset + count); byte++) {
                access.bytes |= 1 << byte % 4;
                access.value |= value ? uint32_t(value[byte - offset]) << 8 * (byte % 4) : 0;
            }
            bool grew = region.shadow.add(word, access, locks, launch.job.sameValueRaces, [&](const Access& old) {
                launch.faults.add({"race",
                                   old.group == access.group ? "group" : "groups",
                                   {launch.segment, verb(writes, atomic), {access.item}},
                                   {old.segment, verb(old.writes, old.atomic), {old.item}},
                                   region.name,
                                   oclgrind::getAddressSpaceName(region.space),
                                   int64_t((word * 4 + __builtin_ctz(old.bytes & access.bytes)) / region.element),
                                   region.bytes / region.element});
            });
            if (grew && !local && ++remembered > MOST_REMEMBERED) {
                throw Stop{"memory"};
            }
        }
    }
};

} // namespace jeton
