// Writes a set of work-items as ranges, each with a first id, a last id and a step in every dimension.
#pragma once

#include <algorithm>
#include <tuple>

#include "job.h"

namespace jeton {

struct Box {
    Triple from;
    Triple to;
    Triple step;
};

// Joins the boxes that differ in one dimension only, where they are evenly spaced.
inline void joinAlong(std::vector<Box>& boxes, int axis) {
    auto rest = [axis](const Box& box) {
        Triple from = box.from;
        Triple to = box.to;
        from[axis] = to[axis] = 0;
        return std::make_tuple(from, to, box.step);
    };
    std::stable_sort(boxes.begin(), boxes.end(), [&](const Box& a, const Box& b) { return rest(a) < rest(b); });
    size_t kept = 0;
    for (size_t first = 0, last; first < boxes.size(); first = last + 1) {
        auto gap = [&](size_t at) {
            return at + 1 < boxes.size() && rest(boxes[at]) == rest(boxes[at + 1])
                       ? boxes[at + 1].from[axis] - boxes[at].from[axis]
                       : 0;
        };
        uint64_t step = gap(first);
        for (last = first; step > 0 && gap(last) == step;) {
            last++;
        }
        last = step > 1 && last < first + 3 ? first : last;
        Box box = boxes[first];
        box.to[axis] = boxes[last].to[axis];
        box.step[axis] = last == first ? 1 : step;
        boxes[kept++] = box;
    }
    boxes.resize(kept);
}

// The runs along the first dimension. A few ids make one only if they are neighbours.
inline std::vector<Box> rowsOf(const std::vector<uint64_t>& ids, const Triple& size) {
    auto gap = [&](size_t at) {
        return at + 1 < ids.size() && ids[at] / size[0] == ids[at + 1] / size[0] ? ids[at + 1] - ids[at] : 0;
    };
    std::vector<Box> boxes;
    for (size_t first = 0, last; first < ids.size(); first = last + 1) {
        uint64_t step = gap(first);
        for (last = first; step > 0 && gap(last) == step;) {
            last++;
        }
        last = step > 1 && last < first + 3 ? first : last;
        boxes.push_back({coordinates(ids[first], size), coordinates(ids[last], size), {last == first ? 1 : step, 1, 1}});
    }
    return boxes;
}

inline Json idJson(const Triple& id, const Job& job) {
    Json list = Json::list();
    for (unsigned i = 0; i < job.dimensions; i++) {
        list.add(id[i]);
    }
    return list;
}

inline Json idsJson(std::vector<uint64_t> ids, const Job& job) {
    constexpr size_t MOST_RANGES = 10000;
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::vector<Box> boxes = rowsOf(ids, job.size);
    for (unsigned axis = 1; axis < job.dimensions; axis++) {
        joinAlong(boxes, axis);
    }
    std::stable_sort(boxes.begin(), boxes.end(), [](const Box& a, const Box& b) {
        return std::tie(a.from[2], a.from[1], a.from[0]) < std::tie(b.from[2], b.from[1], b.from[0]);
    });
    boxes.resize(std::min(boxes.size(), MOST_RANGES));
    Json ranges = Json::list();
    for (const Box& box : boxes) {
        ranges.add(
            Json::object().put("from", idJson(box.from, job)).put("to", idJson(box.to, job)).put("step", idJson(box.step, job)));
    }
    return Json::object().put("count", ids.size()).put("ranges", ranges);
}

} // namespace jeton
