// A buffer or variable in global or local memory. A launch's buffers are fetched from the real device a page at a time, so
// the cost of an inspection does not grow with them.
#pragma once

#include <oclgrind/common.h>
#include <sys/mman.h>

#include <unordered_set>

#include "races.h"

namespace jeton {

class Region {
public:
    const std::string name;
    const unsigned space;
    const uint64_t element;
    const uint64_t bytes;
    bool writable = false;
    Shadow shadow;

    Region(std::string name, unsigned space, uint64_t element, uint64_t bytes)
        : name(std::move(name)), space(space), element(element), bytes(bytes) {}

    Region(const Region&) = delete;

    ~Region() {
        if (data) {
            munmap(data, bytes + 1);
        }
    }

    // Reserves addresses for the content of one of the launch's arguments.
    void* standFor(Wire& source, uint64_t position) {
        void* mapped = mmap(nullptr, bytes + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (mapped == MAP_FAILED) {
            throw Stop{"memory"};
        }
        wire = &source;
        argument = position;
        fetched.resize(bytes / PAGE + 1);
        return data = static_cast<uint8_t*>(mapped);
    }

    void fetch(uint64_t offset, uint64_t count) {
        for (uint64_t page = offset / PAGE; data && page * PAGE < offset + count; page++) {
            if (fetched[page]) {
                continue;
            }
            // Scattered accesses would ask for every page in the end, and asking costs far more than copying.
            bool scattered = ++misses * MOST_WASTE > fetched.size();
            fetchRuns(scattered ? 0 : page, scattered ? (bytes + PAGE - 1) / PAGE : page + 1);
        }
    }

private:
    static constexpr uint64_t PAGE = 16 << 10;
    static constexpr uint64_t MOST_WASTE = 16;
    static constexpr uint64_t LONGEST_RUN = 256;

    Wire* wire = nullptr;
    uint64_t argument = 0;
    uint8_t* data = nullptr;
    std::vector<bool> fetched;
    uint64_t misses = 0;

    // Pages that are here already may have been written, so they are left out.
    void fetchRuns(uint64_t from, uint64_t to) {
        for (uint64_t page = from; page < to; page++) {
            uint64_t start = page * PAGE;
            uint64_t end = start;
            for (uint64_t next = page; next < std::min(to, page + LONGEST_RUN) && !fetched[next]; next++) {
                fetched[next] = true;
                end = std::min(bytes, end + PAGE);
            }
            if (end > start) {
                wire->say("need " + std::to_string(argument) + " " + std::to_string(start) + " " + std::to_string(end - start));
                wire->bytes(data + start, end - start);
            }
        }
    }
};

// By Oclgrind's numbers for the buffers of one memory.
using Regions = std::unordered_map<size_t, std::unique_ptr<Region>>;

} // namespace jeton
