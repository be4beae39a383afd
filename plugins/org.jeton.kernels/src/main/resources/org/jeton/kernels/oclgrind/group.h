// Runs one work-group in warps. The lanes of a warp run in lock step; where they part, one side runs until the branch's
// immediate post-dominator while the others are masked off. Warps take turns at every backward jump.
#pragma once

#include <oclgrind/KernelInvocation.h>
#include <oclgrind/WorkGroup.h>

#include <functional>
#include <optional>

#include "cycle.h"
#include "faults.h"

namespace jeton {

// What the groups of a launch have in common.
struct LaunchState {
    const Code& code;
    const Job& job;
    Forest forest;
    Faults faults;
    std::function<void(uint64_t)> report; // Takes the steps of the group at work.
    Lane* lane = nullptr;                 // The one at work; null for what a group does as a whole.
    unsigned segment = 0;
    bool parted = false;
    bool polled = false;
};

class Group {
public:
    enum class End { Finished, Diverged, Cycling, Freed };

    const uint64_t number;
    oclgrind::WorkGroup group;
    std::vector<Lane> lanes;
    Regions locals;
    std::optional<Cycle> cycle;
    uint32_t localEpoch = 0;
    uint32_t globalEpoch = 0;
    bool disagrees = false; // Oclgrind has seen different arguments to one barrier or copy.
    bool freed = false;     // A lane has left the cycle that it was in.

    Group(LaunchState& launch, const oclgrind::KernelInvocation* invocation, uint64_t number, Triple id)
        : number(number), group(invocation, {id[0], id[1], id[2]}), launch(launch), code(launch.code) {
        const Triple& size = launch.job.groupSize;
        for (uint64_t i = 0; i < size[0] * size[1] * size[2]; i++) {
            Triple local = coordinates(i, size);
            oclgrind::WorkItem* item = group.getWorkItem({local[0], local[1], local[2]});
            lanes.push_back({item, item->getGlobalIndex()});
        }
        formWarps(launch.job.width);
    }

    // Runs until the group ends or is proved not to. After Cycling, the cycle describes that proof.
    End run(bool untilFreed) {
        cycle.reset();
        for (uint64_t round = 1, nextSnapshot = FIRST_SNAPSHOT, lastComparison = 0;; round++) {
            for (Warp& warp : warps) {
                advance(warp);
            }
            warps.erase(std::remove_if(warps.begin(), warps.end(), [](const Warp& warp) { return warp.empty(); }), warps.end());
            if (untilFreed && freed) {
                return End::Freed;
            }
            if (warps.empty() && those(oclgrind::WorkItem::FINISHED).size() == lanes.size()) {
                return End::Finished;
            }
            if (warps.empty() && !passBarrier()) {
                return End::Diverged;
            }
            if (cycle && cycle->isClosed([this] { return control(); })) {
                return End::Cycling;
            }
            if (cycle && (round == lastComparison || cycle->effort > steps)) {
                cycle.reset();
            }
            if (round == nextSnapshot) {
                cycle.emplace(code, lanes, control());
                lastComparison = round + round / 8;
                nextSnapshot *= 2;
            }
            checkLimits();
        }
    }

    // From here on, freed tells whether a lane gets out of the cycle that has just been proved.
    void markCycle() {
        spinning = cycle->segments();
        freed = false;
        for (Lane& lane : lanes) {
            lane.spun = lane.watched;
        }
    }

    // Until the next barrier. With a width of 1, no lane is ever masked off.
    void formWarps(uint64_t width) {
        warps.clear();
        for (size_t first = 0; first < lanes.size(); first += width) {
            Path path;
            for (size_t i = first; i < std::min<size_t>(first + width, lanes.size()); i++) {
                path.lanes.push_back(&lanes[i]);
            }
            warps.push_back({path});
        }
    }

    std::vector<uint64_t> those(oclgrind::WorkItem::State state) const {
        return those([state](const Lane& lane) { return lane.is(state); });
    }

    std::vector<uint64_t> those(const std::function<bool(const Lane&)>& test) const {
        std::vector<uint64_t> ids;
        for (const Lane& lane : lanes) {
            if (test(lane)) {
                ids.push_back(lane.id);
            }
        }
        return ids;
    }

private:
    static constexpr uint64_t FIRST_SNAPSHOT = 64;
    static constexpr uint64_t SWEEP_STEPS = 4096;
    static constexpr uint64_t REPORT_STEPS = 1 << 21;
    static constexpr size_t DEEPEST_CALL = 256;

    // Lanes that run together until they reach an instruction, or leave its function.
    struct Path {
        std::vector<Lane*> lanes;
        const llvm::Instruction* join = nullptr;
        size_t depth = 0;
    };

    // The last path runs.
    using Warp = std::vector<Path>;

    LaunchState& launch;
    const Code& code;
    std::vector<Warp> warps;
    std::vector<bool> spinning;
    uint64_t steps = 0;
    uint64_t nextReport = REPORT_STEPS;

    void checkLimits() {
        if (steps > launch.job.budget) {
            throw Stop{"budget"};
        }
        if (steps > nextReport) {
            nextReport += REPORT_STEPS;
            launch.report(steps);
        }
    }

    // Up to the next backward jump, or until no lane can go on.
    void advance(Warp& warp) {
        for (bool resumed = true; !warp.empty();) {
            Path& path = warp.back();
            if (resumed) {
                auto idle = [](const Lane* lane) { return !lane->is(oclgrind::WorkItem::READY); };
                path.lanes.erase(std::remove_if(path.lanes.begin(), path.lanes.end(), idle), path.lanes.end());
            }
            const oclgrind::WorkItem* first = path.lanes.empty() ? nullptr : path.lanes[0]->item;
            size_t depth = first ? first->getCallStack().size() : 0;
            resumed = !first || first->getState() != oclgrind::WorkItem::READY || depth < path.depth ||
                      (depth == path.depth && first->getCurrentInstruction() == path.join);
            if (resumed) {
                warp.pop_back();
                continue;
            }
            if (depth > DEEPEST_CALL) {
                throw Stop{"recursion"};
            }
            unsigned at = code.starts.at(first->getCurrentInstruction());
            const Segment& segment = code.segments[at];
            bool together = execute(path.lanes, at, depth);
            bool backward = segment.jumps && code.starts.at(first->getCurrentInstruction()) <= at;
            if (!together) {
                part(warp, segment, depth);
            }
            if (backward || (!together && jumpsBack(segment, at))) {
                return;
            }
        }
    }

    bool jumpsBack(const Segment& segment, unsigned at) const {
        return std::any_of(segment.targets.begin(), segment.targets.end(),
                           [&](auto* target) { return code.starts.at(target) <= at; });
    }

    static size_t outcome(const Segment& segment, const Lane& lane) {
        return std::find(segment.targets.begin(), segment.targets.end(), lane.item->getCurrentInstruction()) -
               segment.targets.begin();
    }

    // Tells whether the lanes are still together.
    bool execute(const std::vector<Lane*>& active, unsigned at, size_t depth) {
        const Segment& segment = code.segments[at];
        launch.segment = at;
        launch.polled |= segment.polls && (segment.loop >= 0 || depth > 0);
        size_t firstOutcome = 0;
        bool together = true;
        for (Lane* lane : active) {
            if (cycle) {
                cycle->note(*lane, at);
            } else if (lane->unswept > SWEEP_STEPS) {
                lane->sweep();
            }
            if (segment.startsBlock) {
                lane->trace.enter(code, launch.forest, segment, depth);
            }
            freed |= lane->spun && !spinning[at];
            launch.lane = lane;
            lane->segment = at;
            lane->unswept += segment.length;
            for (unsigned i = 0; i < segment.length; i++) {
                lane->item->step();
            }
            size_t taken = segment.targets.empty() ? 0 : outcome(segment, *lane);
            lane->trace.add(segment.leaf + taken);
            firstOutcome = lane == active[0] ? taken : firstOutcome;
            together &= taken == firstOutcome;
        }
        launch.lane = nullptr;
        steps += segment.length * active.size();
        return together;
    }

    void part(Warp& warp, const Segment& segment, size_t depth) {
        launch.parted = true;
        std::vector<Path> sides(segment.targets.size(), Path{{}, segment.join, depth});
        for (Lane* lane : warp.back().lanes) {
            sides[outcome(segment, *lane)].lanes.push_back(lane);
        }
        if (segment.join && warp.back().join == segment.join && warp.back().depth == depth) {
            warp.pop_back();
        }
        if (!launch.job.elseFirst) {
            std::reverse(sides.begin(), sides.end());
        }
        for (Path& side : sides) {
            if (!side.lanes.empty() && side.lanes[0]->item->getCurrentInstruction() != segment.join) {
                warp.push_back(std::move(side));
            }
        }
    }

    // All must be at one barrier, through the same calls and in the same laps.
    bool passBarrier() {
        using oclgrind::WorkItem;
        const Lane& first =
            *std::find_if(lanes.begin(), lanes.end(), [](const Lane& lane) { return lane.is(WorkItem::BARRIER); });
        auto difference = [&first](const Lane& lane) -> const char* {
            return !lane.is(WorkItem::BARRIER)                               ? "ended"
                   : lane.segment != first.segment                           ? "other-barrier"
                   : lane.item->getCallStack() != first.item->getCallStack() ? "other-call"
                   : !lane.trace.isAbreast(first.trace)                      ? "other-lap"
                                                                             : nullptr;
        };
        auto other = std::find_if(lanes.begin(), lanes.end(), difference);
        if (other == lanes.end() && !disagrees) {
            launch.segment = first.segment;
            group.clearBarrier();
        }
        if (other == lanes.end() && !disagrees) {
            formWarps(launch.job.width);
            return true;
        }
        Fault fault{"barrier-divergence",
                    "arguments",
                    {first.segment, "waits", those([&](const Lane& lane) { return !difference(lane); })}};
        if (other != lanes.end()) {
            fault.cause = difference(*other);
            bool ended = other->is(WorkItem::FINISHED);
            fault.second = {ended ? first.segment : other->segment, ended ? "ends" : "waits",
                            those([&](const Lane& lane) { return lane.segment == other->segment && difference(lane); })};
        }
        launch.faults.add(fault);
        return false;
    }

    // Where every lane is, and how the warps are split.
    Cycle::Control control() const {
        Cycle::Control state;
        for (const Lane& lane : lanes) {
            bool ended = lane.is(oclgrind::WorkItem::FINISHED);
            state.push_back(ended ? nullptr : lane.item->getCurrentInstruction());
            state.push_back(lane.item->getPreviousBlock());
            state.push_back(lane.is(oclgrind::WorkItem::READY) ? &lane : nullptr);
            for (auto calls = lane.item->getCallStack(); !calls.empty(); calls.pop()) {
                state.push_back(calls.top());
            }
        }
        for (const Warp& warp : warps) {
            for (const Path& path : warp) {
                state.push_back(path.join);
                state.insert(state.end(), path.lanes.begin(), path.lanes.end());
            }
        }
        return state;
    }
};

} // namespace jeton
