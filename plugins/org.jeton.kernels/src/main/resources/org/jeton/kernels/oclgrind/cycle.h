// Proves that a group never ends: it has come back to a snapshot in all that can steer it.
//
// Only the code that has run since the snapshot counts. What steers is the conditions and addresses of that code, and whatever
// flows into those through registers or memory. If all of this is as it was, the same code runs again with the same effect on it.
// A counter that only counts the tries is thus no obstacle, while that of a finite loop is.
#pragma once

#include <set>

#include "lane.h"
#include "region.h"

namespace jeton {

class Cycle {
public:
    using Control = std::vector<const void*>;

    Cycle(const Code& code, std::vector<Lane>& lanes, Control control)
        : code(code), control(std::move(control)), ran(code.segments.size()) {
        for (Lane& lane : lanes) {
            lane.watched = false;
        }
    }

    // Before a lane runs a segment.
    void note(Lane& lane, unsigned segment) {
        if (!lane.watched) {
            lane.watched = true;
            snapshots.push_back({&lane, lane.registers(), lane.privateBytes()});
        }
        if (!ran[segment]) {
            ran[segment] = stale = true;
        }
    }

    // Before an access. Private memory has no region.
    void note(unsigned segment, const Region* region, bool writes, const uint8_t* bytes, size_t count) {
        stale |= (writes ? written : read).insert({segment, region}).second;
        for (size_t i = 0; region && writes && i < count; i++) {
            before[region].try_emplace(bytes + i, bytes[i]);
        }
    }

    template <typename Now>
    bool isClosed(Now controlNow) {
        if (stale) {
            slice();
        }
        return !snapshots.empty() && sameRegisters() && sameMemory() && controlNow() == control;
    }

    // How much comparing has cost, in bytes.
    uint64_t effort = 0;

    const std::vector<bool>& segments() const { return ran; }

    // The reads that steer, of memory that another work-item could change.
    std::vector<std::pair<unsigned, const Region*>> polls() const {
        std::vector<std::pair<unsigned, const Region*>> found;
        for (auto [segment, region] : read) {
            if (region && region->writable && steers[code.segments[segment].last]) {
                found.push_back({segment, region});
            }
        }
        return found;
    }

private:
    struct Snapshot {
        Lane* lane;
        std::vector<oclgrind::TypedValue> registers;
        std::string privateBytes;
    };

    const Code& code;
    Control control;
    std::vector<Snapshot> snapshots;
    std::vector<bool> ran;
    std::set<std::pair<unsigned, const Region*>> read;
    std::set<std::pair<unsigned, const Region*>> written;
    std::map<const Region*, std::unordered_map<const uint8_t*, uint8_t>> before;

    bool stale = false;
    std::vector<bool> steers;
    std::vector<int> steeringRegisters;
    std::set<const Region*> steeringRegions;

    void slice() {
        stale = false;
        steers.assign(code.operations.size(), false);
        steeringRegisters.clear();
        steeringRegions.clear();
        std::vector<int> open;
        for (size_t segment = 0; segment < ran.size(); segment++) {
            if (ran[segment]) {
                open.insert(open.end(), code.segments[segment].steering.begin(), code.segments[segment].steering.end());
            }
        }
        while (!open.empty()) {
            follow(open);
            for (auto [segment, region] : read) {
                if (steers[code.segments[segment].last]) {
                    steeringRegions.insert(region);
                }
            }
            for (auto [segment, region] : written) {
                if (steeringRegions.count(region) && !steers[code.segments[segment].last]) {
                    open.push_back(code.segments[segment].last);
                }
            }
        }
    }

    void follow(std::vector<int>& open) {
        while (!open.empty()) {
            int number = open.back();
            open.pop_back();
            const Operation& operation = code.operations[number];
            if (!steers[number]) {
                steers[number] = true;
                int slot = snapshots[0].lane->registerOf(operation.value);
                if (slot >= 0) {
                    steeringRegisters.push_back(slot);
                }
                // A call's result may be new although the call itself came before the snapshot.
                if (operation.segment < 0 || ran[operation.segment] || code.segments[operation.segment].kind == Kind::Call) {
                    open.insert(open.end(), operation.inputs.begin(), operation.inputs.end());
                }
            }
        }
    }

    bool sameRegisters() const {
        for (const Snapshot& snapshot : snapshots) {
            for (int slot : steeringRegisters) {
                const oclgrind::TypedValue& then = snapshot.registers[slot];
                const oclgrind::TypedValue& now = snapshot.lane->registers()[slot];
                if (then.data != now.data && (!then.data || !now.data || memcmp(then.data, now.data, now.size * now.num) != 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool sameMemory() {
        for (const Region* region : steeringRegions) {
            for (auto [byte, value] : before[region]) {
                effort++;
                if (*byte != value) {
                    return false;
                }
            }
        }
        for (size_t i = 0; steeringRegions.count(nullptr) && i < snapshots.size(); i++) {
            effort += snapshots[i].privateBytes.size() / 64;
            if (snapshots[i].lane->privateBytes() != snapshots[i].privateBytes) {
                return false;
            }
        }
        return true;
    }
};

} // namespace jeton
