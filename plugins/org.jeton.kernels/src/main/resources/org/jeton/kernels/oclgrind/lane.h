// A work-item as a member of a warp. This is the only file that reaches into the private state of Oclgrind's work-items.
#pragma once

#include <oclgrind/Memory.h>
#include <oclgrind/WorkItem.h>

#include "folding.h"

namespace jeton {

struct Lane {
    oclgrind::WorkItem* item;
    uint64_t id;
    Trace trace = {};
    std::vector<uint32_t> unfolded = {};
    unsigned segment = 0; // The one that it runs, or ran last.
    uint32_t locks = 0;
    uint64_t unswept = 0;
    bool watched = false; // It has run since the last snapshot.
    bool spun = false;    // It has been part of a cycle.

    bool is(oclgrind::WorkItem::State state) const { return item->getState() == state; }

    // No instruction changes a register's bytes: it gets new ones. So a copy of this list is a snapshot, until the next sweep.
    const std::vector<oclgrind::TypedValue>& registers() const { return item->m_values; }

    // The register of a value, or -1.
    int registerOf(const llvm::Value* value) const {
        return item->m_cache->hasValue(value) ? int(item->m_cache->getValueID(value)) : -1;
    }

    std::string privateBytes() const {
        std::string bytes;
        for (const oclgrind::Memory::Buffer* buffer : item->getPrivateMemory()->m_memory) {
            if (buffer) {
                bytes.append(reinterpret_cast<const char*>(buffer->data), buffer->size);
            }
        }
        return bytes;
    }

    // Frees the results of past instructions, which Oclgrind would keep for good. Call it between segments.
    void sweep() {
        oclgrind::MemoryPool fresh;
        for (oclgrind::TypedValue& value : item->m_values) {
            if (value.data) {
                value = fresh.clone(value);
            }
        }
        std::swap(fresh.m_blocks, item->m_pool.m_blocks);
        std::swap(fresh.m_offset, item->m_pool.m_offset);
        unswept = 0;
    }
};

} // namespace jeton
