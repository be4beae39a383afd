// Sorts work-items into classes, and writes what a launch has shown as Jeton's record Answer reads it.
#pragma once

#include "accesses.h"

namespace jeton {

// How far one work-item has come.
struct Ending {
    uint64_t id;
    uint32_t root;
    bool finished;
    std::vector<uint32_t> unfolded;
};

class Answer {
public:
    std::string stop;
    std::string detail;
    std::vector<uint64_t> groups;

    Answer(const LaunchState& launch, const Accesses& accesses) : launch(launch), code(launch.code), accesses(accesses) {}

    void add(const std::vector<Ending>& endings) {
        for (const Ending& ending : endings) {
            Class& found = classes[ending.root];
            found.root = ending.root;
            found.finished = ending.finished;
            found.first = std::min(found.first, ending.id);
            found.items.push_back(ending.id);
            analysed++;
            if (launch.job.unfolded) {
                Json instructions = Json::list();
                for (uint32_t instruction : ending.unfolded) {
                    instructions.add(instruction);
                }
                unfolded.put(std::to_string(ending.id).c_str(), instructions);
            }
        }
    }

    std::string text() {
        std::vector<Class*> listed;
        for (auto& entry : classes) {
            listed.push_back(&entry.second);
            std::sort(entry.second.items.begin(), entry.second.items.end());
        }
        std::sort(listed.begin(), listed.end(), [](const Class* a, const Class* b) {
            return a->items.size() != b->items.size() ? a->items.size() > b->items.size() : a->first < b->first;
        });
        listed.resize(std::min(listed.size(), MOST_CLASSES));
        Json rows = Json::list();
        for (const Class* one : listed) {
            std::unordered_set<uint32_t> seen;
            bool fits = parts + unwritten(one->root, seen) <= MOST_PARTS;
            rows.add(Json::object()
                         .put("items", idsJson(one->items, launch.job))
                         .put("finished", one->finished)
                         .put("root", fits ? write(one->root) : -1));
        }
        Json faults = Json::list();
        for (const Fault& fault : launch.faults.list()) {
            faults.add(faultJson(fault, listed));
        }
        Job flat = launch.job;
        flat.dimensions = 1;
        flat.size = {UINT64_MAX, 1, 1};
        return Json::object()
            .put("stop", stop)
            .put("detail", detail)
            .put("stop_at", placeJson(code.segments[launch.segment].place))
            .put("order_matters", launch.parted && launch.polled)
            .put("groups", idsJson(groups, flat))
            .put("analysed", analysed)
            .put("classes", classes.size())
            .put("rows", rows)
            .put("nodes", nodes)
            .put("faults", faults)
            .put("unfolded", unfolded)
            .done();
    }

private:
    static constexpr size_t MOST_CLASSES = 10000;
    static constexpr size_t MOST_PARTS = 500000;

    struct Class {
        uint32_t root = 0;
        bool finished = false;
        uint64_t first = UINT64_MAX;
        std::vector<uint64_t> items;
    };

    const LaunchState& launch;
    const Code& code;
    const Accesses& accesses;
    std::unordered_map<uint32_t, Class> classes;
    uint64_t analysed = 0;
    Json unfolded = Json::object();

    // Nodes are numbered as they are written, so that equal launches give equal answers.
    std::unordered_map<uint32_t, int> numbers;
    Json nodes = Json::list();
    size_t parts = 0;

    static Json placeJson(const Place& place) {
        return Json::object().put("piece", place.piece).put("line", place.line).put("column", place.column);
    }

    size_t unwritten(uint32_t node, std::unordered_set<uint32_t>& seen) const {
        if (launch.forest.isLeaf(node) || numbers.count(node) || !seen.insert(node).second) {
            return 0;
        }
        size_t count = 0;
        for (Part part : launch.forest[node].parts) {
            count += 1 + unwritten(part.node, seen);
        }
        return count;
    }

    int write(uint32_t node) {
        auto found = numbers.find(node);
        if (found != numbers.end()) {
            return found->second;
        }
        nodes.add(launch.forest.isLeaf(node) ? leafJson(node) : innerJson(launch.forest[node]));
        return numbers.emplace(node, numbers.size()).first->second;
    }

    Json innerJson(const Node& node) {
        static const char* const SHAPES[] = {"root", "loop", "pattern", "lap"};
        Json list = Json::list();
        for (Part part : node.parts) {
            list.add(Json::object().put("node", write(part.node)).put("count", part.count));
        }
        parts += node.parts.size();
        return nodeJson(SHAPES[node.shape], node.loop, node.loop < 0 ? Place() : code.loops[node.loop].place, "", 0, 0, list);
    }

    Json leafJson(uint32_t leaf) const {
        static const char* const KINDS[] = {"plain", "read", "write", "atomic", "barrier", "branch", "call"};
        unsigned number = code.segmentOfLeaf[leaf];
        const Segment& segment = code.segments[number];
        std::string label = segment.kind == Kind::Branch ? segment.outcomes[leaf - segment.leaf] : segment.callee;
        auto touched = accesses.names.find(number);
        if (touched != accesses.names.end()) {
            for (const std::string& name : touched->second) {
                label += (label.empty() ? "" : ", ") + name;
            }
        }
        return nodeJson(KINDS[int(segment.kind)], number, segment.place, label, segment.first, segment.length, Json::list());
    }

    static Json nodeJson(const char* kind, int site, const Place& place, const std::string& label, unsigned first,
                         unsigned length, const Json& parts) {
        return Json::object()
            .put("kind", kind)
            .put("site", site)
            .put("place", placeJson(place))
            .put("label", label)
            .put("first", first)
            .put("length", length)
            .put("parts", parts);
    }

    Json partyJson(const Party& party) const {
        return Json::object()
            .put("place", placeJson(code.segments[party.segment].place))
            .put("action", party.action)
            .put("items", idsJson(party.items, launch.job));
    }

    Json faultJson(const Fault& fault, const std::vector<Class*>& listed) const {
        std::vector<uint64_t> items;
        Json spots = Json::list();
        for (auto& [segment, involved] : fault.involved) {
            items.insert(items.end(), involved.begin(), involved.end());
            for (size_t row = 0; row < listed.size(); row++) {
                const std::vector<uint64_t>& members = listed[row]->items;
                if (std::any_of(members.begin(), members.end(),
                                [&involved = involved](uint64_t id) { return involved.count(id); })) {
                    spots.add(Json::object().put("row", row).put("site", segment));
                }
            }
        }
        return Json::object()
            .put("kind", fault.kind)
            .put("cause", fault.cause)
            .put("buffer", fault.buffer)
            .put("space", fault.space)
            .put("index", fault.index)
            .put("length", fault.length)
            .put("first", partyJson(fault.first))
            .put("second", partyJson(fault.second))
            .put("items", idsJson(items, launch.job))
            .put("spots", spots);
    }
};

} // namespace jeton
