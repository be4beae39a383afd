// Runs the chosen groups of one launch, and judges those that come into a cycle.
#pragma once

#include <oclgrind/Kernel.h>

#include <chrono>

#include "answer.h"

namespace jeton {

class Inspection {
public:
    LaunchState launch;
    Accesses accesses;
    Answer answer;

    Inspection(const Code& code, const Job& job, Wire& wire)
        : launch{code, job, Forest(code), Faults(code), [this](uint64_t steps) { report(steps); }}, accesses(launch),
          answer(launch, accesses), code(code), job(job), wire(wire) {}

    void run(const oclgrind::KernelInvocation* invocation) {
        try {
            runGroups(invocation);
        } catch (const Stop& stop) {
            answer.stop = stop.reason;
        } catch (const std::bad_alloc&) {
            answer.stop = "memory";
        } catch (const oclgrind::FatalError& error) {
            answer.stop = "unsupported";
            answer.detail = error.what();
        }
        for (auto& group : open) {
            answer.add(group.get() == stuck ? endingsWhenStuck : endingsOf(*group));
        }
        open.clear();
    }

private:
    static constexpr size_t MOST_WAITING_ITEMS = 1 << 16;
    static constexpr std::chrono::milliseconds REPORT_PAUSE{200};

    const Code& code;
    const Job& job;
    Wire& wire;

    // Those that wait for another group, and the one at work.
    std::list<std::unique_ptr<Group>> open;
    uint64_t finished = 0;
    std::chrono::steady_clock::time_point reported = std::chrono::steady_clock::now();

    // A proved deadlock ends the inspection, and shows the group as it was then.
    const Group* stuck = nullptr;
    std::vector<Ending> endingsWhenStuck;

    // It also finds out when Jeton has gone.
    void report(uint64_t steps) {
        if (launch.forest.isFull()) {
            throw Stop{"memory"};
        }
        if (std::chrono::steady_clock::now() > reported + REPORT_PAUSE) {
            reported = std::chrono::steady_clock::now();
            wire.say("progress " + std::to_string(answer.groups.size()) + " " + std::to_string(steps));
        }
    }

    void runGroups(const oclgrind::KernelInvocation* invocation) {
        for (auto [first, last] : job.groups) {
            for (uint64_t number = first; number <= last && !stuck; number++) {
                open.push_back(std::make_unique<Group>(launch, invocation, number, coordinates(number, job.groupCounts())));
                answer.groups.push_back(number);
                nameLocals(*open.back(), *invocation->getKernel());
                report(0);
                attempt(std::prev(open.end()));
                if (!open.empty() && open.size() * open.back()->lanes.size() > MOST_WAITING_ITEMS) {
                    throw Stop{"waiting"};
                }
            }
        }
        for (bool moved = true; moved && !stuck;) {
            moved = false;
            for (auto group = open.begin(); group != open.end() && !stuck;) {
                moved |= attempt(group++);
            }
        }
        if (!open.empty() && !stuck) {
            Triple counts = job.groupCounts();
            Fault fault = deadlockOf(*open.front());
            launch.segment = fault.first.segment;
            if (finished + open.size() < counts[0] * counts[1] * counts[2]) {
                answer.detail = fault.buffer;
                throw Stop{"waiting"};
            }
            launch.faults.add(fault);
        }
    }

    void nameLocals(Group& group, const oclgrind::Kernel& kernel) {
        for (auto value = kernel.values_begin(); value != kernel.values_end(); ++value) {
            auto parameter = code.parameters.find(value->first);
            Variable variable;
            if (parameter == code.parameters.end()) {
                variable = code.variables.at(value->first);
            } else if (const Argument& argument = job.arguments[parameter->second]; argument.passing == Argument::Local) {
                variable = {argument.name, argument.element, oclgrind::AddrSpaceLocal};
            }
            if (variable.space == oclgrind::AddrSpaceLocal) {
                auto& region =
                    group.locals[group.group.getLocalMemory()->extractBuffer(group.group.getLocalMemoryAddress(value->first))];
                region = std::make_unique<Region>(variable.name, variable.space, variable.element, value->second.size);
                region->writable = true;
            }
        }
    }

    std::vector<Ending> endingsOf(const Group& group) {
        std::vector<Ending> endings;
        for (const Lane& lane : group.lanes) {
            endings.push_back({lane.id, lane.trace.root(launch.forest), lane.is(oclgrind::WorkItem::FINISHED), lane.unfolded});
        }
        return endings;
    }

    // Runs a group as far as it gets, and tells whether that was anywhere new.
    bool attempt(std::list<std::unique_ptr<Group>>::iterator entry) {
        Group& group = **entry;
        accesses.group = &group;
        Group::End end = group.run(false);
        bool moved = group.freed;
        if (end == Group::End::Cycling) {
            end = judge(group);
        }
        if (end == Group::End::Finished || end == Group::End::Diverged) {
            finished += end == Group::End::Finished;
            answer.add(endingsOf(group));
            open.erase(entry);
            return true;
        }
        return moved;
    }

    // A cycle is a deadlock unless another group could break it. If it reads global memory, that can be so; but not if the
    // group's own masked lanes are what it waits for, which shows when they are let run.
    Group::End judge(Group& group) {
        Fault fault = deadlockOf(group);
        bool certain = !pollsGlobal(group);
        std::vector<Ending> endings = endingsOf(group);
        Faults faults = launch.faults;
        group.markCycle();
        Group::End end = Group::End::Cycling;
        if (fault.second.action == MASKED) {
            group.formWarps(1);
            try {
                end = group.run(true);
            } catch (const Stop&) {
                if (!certain) {
                    throw;
                }
            }
            fault.cause = end == Group::End::Freed ? "lock-step" : fault.cause;
        }
        if (certain || end == Group::End::Freed) {
            stuck = &group;
            endingsWhenStuck = endings;
            launch.faults = faults;
            launch.faults.add(fault);
            return Group::End::Cycling;
        }
        return end;
    }

    bool pollsGlobal(const Group& group) const {
        auto polls = group.cycle->polls();
        return job.groupCounts() != Triple{1, 1, 1} &&
               std::any_of(polls.begin(), polls.end(), [](auto poll) { return poll.second->space == oclgrind::AddrSpaceGlobal; });
    }

    static constexpr const char* MASKED = "masked";

    Fault deadlockOf(const Group& group) const {
        using oclgrind::WorkItem;
        Fault fault{"deadlock", "endless", {0, "spins", group.those([](const Lane& lane) { return lane.watched; })}};
        auto polls = group.cycle->polls();
        if (polls.empty()) {
            // The loop's first branch, or else its last jump.
            const std::vector<bool>& ran = group.cycle->segments();
            for (unsigned at = 0, found = false; at < ran.size() && !found; at++) {
                fault.first.segment = ran[at] ? at : fault.first.segment;
                found = ran[at] && code.segments[at].kind == Kind::Branch;
            }
        } else {
            fault.first.segment = polls[0].first;
            fault.buffer = polls[0].second->name;
            fault.space = oclgrind::getAddressSpaceName(polls[0].second->space);
        }
        for (WorkItem::State state : {WorkItem::BARRIER, WorkItem::READY}) {
            auto idle = [state](const Lane& lane) { return !lane.watched && lane.is(state); };
            auto first = std::find_if(group.lanes.begin(), group.lanes.end(), idle);
            if (first != group.lanes.end()) {
                fault.second = {first->segment, state == WorkItem::READY ? MASKED : "waits", group.those(idle)};
            }
        }
        return fault;
    }
};

} // namespace jeton
