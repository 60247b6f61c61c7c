// The coach's search, recast so that thousands run at once: it explores by the rules of thumb alone,
// and then hands the network its most promising ends in batches. Compare search/coach/search.py.

#pragma once

#include "lanes.h"
#include "coach.h" // The game's own tables and features. See library.py.

enum {
    NODE_BITS = 13,
    MOST_TABLES = 1 << NODE_BITS,
    MOST_RUNS = 3 * MOST_TABLES,
    SLOTS = 2 * MOST_TABLES,
    AT_ONCE = 8, // Tables that are expanded together.
    MOST_LISTED = 384, // Their shifts.
    BLOCK = 32,
    CROWD_BITS = 9,
    CROWDS = 1 << CROWD_BITS,
    // Priorities are kept within this of 0, so that they can share an int with a number.
    PRIORITY_LIMIT = 1 << 19,
    NONE = INT_MAX,
    // What a goal is taken to be worth until one of its ends has been judged.
    HOPE = 30000,
    UNJUDGED = INT16_MIN,
};

struct alignas(16) Note {
    int untidiness;
    int16_t value, effort;
    uint16_t parent, crowd;
    int8_t goal; // 1 + the pile whose card turns, 0 for a deal, or -1 if no plan ends here.
    bool expanded;
};

struct Progress {
    int tables, runs, spent, won;
    bool splits, has_end;
};

struct alignas(16) Search {
    Note notes[MOST_TABLES];
    Table tables[MOST_TABLES];
    Run runs[MOST_RUNS];
    uint32_t slots[SLOTS];
    int waiting[MOST_TABLES]; // Each table's priority and crowd, or NONE if it is not in the queue.
    Stock stock;
    Progress progress;
};

// What the lanes of one search share while they work on it.
struct Work {
    Progress progress;
    bool refining;
    int crowding;
    int lowest[MOST_TABLES / BLOCK]; // No priority in a block of the queue is lower.
    uint16_t crowds[CROWDS];
    int parents[AT_ONCE], priorities[AT_ONCE];
    int listed, shifts[MOST_LISTED];
};

DEVICE inline Arena arena_from(Search &search, int first_run) {
    return {search.runs, first_run, GUIDE};
}

DEVICE inline bool is_full(const Work &work) {
    return work.progress.tables > MOST_TABLES - MOST_LISTED - PILES ||
           work.progress.runs > MOST_RUNS - (MOST_LISTED + PILES) * (FULL_RUN + 1);
}

DEVICE void empty_queue(Work &work, bool refining) {
    SHARE(block, MOST_TABLES / BLOCK) work.lowest[block] = NONE;
    SHARE(crowd, CROWDS) work.crowds[crowd] = 0;
    work.refining = refining;
    work.crowding = refining ? GUIDE.end_crowding : GUIDE.crowding;
    meet();
}

DEVICE inline void push(Search &search, Work &work, int node, int crowd, int priority) {
    priority = max(1 - PRIORITY_LIMIT, min(priority, PRIORITY_LIMIT - 1));
    search.waiting[node] = priority * CROWDS + crowd;
    atomicMin(&work.lowest[node / BLOCK], priority + work.crowding * work.crowds[crowd]);
}

// The first node and its priority, or -1. A node falls back as others of its crowd are taken.
DEVICE int pop(Search &search, Work &work, int &priority) {
    const int blocks = MOST_TABLES / BLOCK;
    while (true) {
        int first = NONE;
        SHARE(block, (work.progress.tables + BLOCK - 1) / BLOCK)
            if (work.lowest[block] != NONE)
                first = min(first, work.lowest[block] * blocks + block);
        first = least_of_lanes(first);
        if (first == NONE)
            return -1;
        int block = first & (blocks - 1), expected = (first - block) / blocks;
        int best = NONE, second = NONE;
        SHARE(place, min((int)BLOCK, work.progress.tables - block * BLOCK)) {
            int entry = search.waiting[block * BLOCK + place];
            if (entry == NONE)
                continue;
            int now = (entry >> CROWD_BITS) + work.crowding * work.crowds[entry & (CROWDS - 1)];
            second = min(second, max(best, now * BLOCK + place));
            best = min(best, now * BLOCK + place);
        }
        int winner = least_of_lanes(best);
        second = least_of_lanes(best == winner ? second : best);
        int node = block * BLOCK + (winner & (BLOCK - 1));
        int entry = winner == NONE ? NONE : search.waiting[node];
        priority = entry >> CROWD_BITS;
        // As in the game's queue, a little more crowding is not worth another look.
        bool taken = winner != NONE && 4 * ((winner >> 5) - expected) <= (winner >> 5) - priority;
        int rest = taken ? second : winner;
        meet();
        if (LANE == 0) {
            work.lowest[block] = rest == NONE ? NONE : rest >> 5;
            if (taken) {
                search.waiting[node] = NONE;
                work.crowds[entry & (CROWDS - 1)]++;
            }
        }
        meet();
        if (taken)
            return node;
    }
}

// Whether no table with this key has been met before.
DEVICE inline bool is_new(Search &search, uint64_t key) {
    uint32_t mark = key >> 32 | 1;
    for (int slot = key & (SLOTS - 1);; slot = (slot + 1) & (SLOTS - 1)) {
        uint32_t found = atomicCAS(&search.slots[slot], 0, mark);
        if (found == 0 || found == mark)
            return found == 0;
    }
}

DEVICE inline Note keep(Search &search, Work &work, Table &table, int node, int parent, int effort) {
    const Stock &stock = search.stock;
    bool is_end = table.turning || (stock.rows && (stock.relaxed || !table.gaps));
    Note note = {
        table.cost - GUIDE.gap * table.gaps,
        UNJUDGED,
        (int16_t)effort,
        (uint16_t)parent,
        (uint16_t)((table.niche + table.turning) & (CROWDS - 1)),
        (int8_t)(is_end ? table.turning : -1),
        false,
    };
    search.notes[node] = note;
    search.waiting[node] = NONE;
    if (is_end)
        work.progress.has_end = true;
    if (table.cards == 0)
        work.progress.won = 1;
    return note;
}

// Makes a node of the table after a shift, unless no plan may go there.
DEVICE inline void add(Search &search, Work &work, int parent, int shift, int parent_priority) {
    Table table = search.tables[parent];
    Table &root = search.tables[0];
    int price = table.turning ? 1 : table.niche == root.niche && table.cards == root.cards ? 3 : 2;
    int most_runs = min((steps_of(shift) + 1) / 2, count_of(shift)) + 1;
    Arena arena = arena_from(search, atomicAdd(&work.progress.runs, most_runs));
    play(&arena, &table, shift);
    if (search.stock.rows && !search.stock.relaxed && table.cards < PILES)
        return;
    int node = atomicAdd(&work.progress.tables, 1), effort = steps_of(shift) * price;
    search.tables[node] = table;
    Note before = search.notes[parent];
    Note note = keep(search, work, table, node, parent, before.effort + effort);
    if (work.refining && note.goal == before.goal) {
        int change = note.untidiness - before.untidiness + GUIDE.effort * effort;
        push(search, work, node, note.crowd, parent_priority + change);
    } else if (!work.refining && !table.turning) {
        push(search, work, node, note.crowd, table.cost + GUIDE.move * note.effort);
    }
}

// Tries every shift from the first `count` of `work.parents`.
DEVICE void expand(Search &search, Work &work, int count) {
    work.listed = 0;
    meet();
    SHARE(number, count) {
        int shifts[MAX_SHIFTS], parent = work.parents[number];
        search.notes[parent].expanded = true;
        int found = list_shifts(&search.tables[parent], work.progress.splits, shifts);
        int first = atomicAdd(&work.listed, found);
        for (int shift = 0; shift < min(found, MOST_LISTED - first); shift++)
            work.shifts[first + shift] = shifts[shift] * AT_ONCE + number;
    }
    meet();
    int listed = min(work.listed, (int)MOST_LISTED);
    meet();
    work.listed = 0;
    meet();
    // Half of the tables are known already. Sifting first keeps all lanes busy with the rest.
    for (int first = 0; first < listed; first += LANES) {
        int entry = first + LANE < listed ? work.shifts[first + LANE] : 0;
        meet();
        if (entry) {
            int shift = entry / AT_ONCE;
            Table &table = search.tables[work.parents[entry % AT_ONCE]];
            const Run *source = table.piles[source_of(shift)];
            bool turns_again = table.turning && source->hidden && source->height == count_of(shift);
            if (!turns_again && is_new(search, key_after(&table, shift)))
                work.shifts[atomicAdd(&work.listed, 1)] = entry;
        }
        meet();
    }
    SHARE(number, work.listed) {
        int entry = work.shifts[number];
        add(search, work, work.parents[entry % AT_ONCE], entry / AT_ONCE, work.priorities[entry % AT_ONCE]);
    }
    if (LANE == 0)
        work.progress.spent += listed;
    meet();
}

// The node with no card turned that the rules of thumb like best.
DEVICE int tidiest(Search &search, Work &work) {
    int best = NONE;
    SHARE(node, work.progress.tables)
        if (search.notes[node].goal <= 0)
            best = min(best, search.notes[node].untidiness * MOST_TABLES + node);
    return least_of_lanes(best) & (MOST_TABLES - 1);
}

// Makes sure of one way to deal, however many gaps there are.
DEVICE void fill_gaps(Search &search, Work &work, int node) {
    while (search.notes[node].goal < 0) {
        Table &table = search.tables[node];
        if (LANE == 0)
            work.listed = list_shifts(&table, true, work.shifts);
        meet();
        int best = NONE;
        SHARE(number, work.listed) {
            if (steps_of(work.shifts[number]) > 1)
                continue;
            Table after = table;
            Arena arena = arena_from(search, work.progress.runs + 2 * LANE);
            play(&arena, &after, work.shifts[number]);
            if (after.gaps < table.gaps && after.cards >= PILES)
                best = min(best, after.cost * 256 + number);
        }
        best = least_of_lanes(best);
        if (best == NONE)
            return;
        meet();
        if (LANE == 0)
            add(search, work, node, work.shifts[best & 255], 0);
        meet();
        node = work.progress.tables - 1;
    }
}

// Searches from the first table, whose runs are the first `runs`. Returns whether it saw all.
DEVICE bool explore(Search &search, Work &work, int runs, bool splits, int nodes) {
    SHARE(pair, SLOTS / 2)((uint64_t *)search.slots)[pair] = 0;
    work.progress = {1, runs, 0, 0, splits, false};
    empty_queue(work, false);
    Table &root = search.tables[0];
    if (LANE == 0) {
        is_new(search, root.key);
        Note note = keep(search, work, root, 0, 0, 0);
        if (!root.turning)
            push(search, work, 0, note.crowd, root.cost);
    }
    meet();
    while (work.progress.spent < nodes && !work.progress.won && !is_full(work)) {
        int count = 0, node, priority;
        while (count < AT_ONCE && (node = pop(search, work, priority)) >= 0)
            work.parents[count++] = node;
        if (count == 0)
            return true;
        expand(search, work, count);
    }
    if (search.stock.rows && !work.progress.won)
        fill_gaps(search, work, tidiest(search, work));
    return false;
}

// Queues each end that has no value yet, by a guess from its parent's value or its goal's best.
DEVICE void queue_ends(Search &search, Work &work) {
    SHARED int leaders[GOALS];
    SHARE(goal, GOALS) leaders[goal] = INT_MIN;
    empty_queue(work, true);
    SHARE(node, work.progress.tables) {
        Note note = search.notes[node];
        int merit = note.value == UNJUDGED ? -2 * HOPE - note.untidiness : note.value;
        if (note.goal >= 0)
            atomicMax(&leaders[note.goal], merit * MOST_TABLES + node);
    }
    meet();
    SHARE(node, work.progress.tables) {
        Note note = search.notes[node];
        search.waiting[node] = NONE;
        if (note.goal < 0 || note.value != UNJUDGED)
            continue;
        Note like = search.notes[note.parent];
        if (like.goal != note.goal || like.value == UNJUDGED)
            like = search.notes[leaders[note.goal] & (MOST_TABLES - 1)];
        int guess = (like.value == UNJUDGED ? HOPE : like.value) + like.untidiness - note.untidiness;
        push(search, work, node, note.crowd, GUIDE.effort * note.effort - guess);
    }
    meet();
}

// Writes up to `most` promising ends for the network to judge, and plays on from each.
DEVICE int pick_ends(Search &search, Work &work, int most, int *ends) {
    queue_ends(search, work);
    int picked = 0;
    while (picked < most) {
        int count = 0, before = picked, node, priority;
        while (picked < min(before + AT_ONCE, most) && (node = pop(search, work, priority)) >= 0) {
            ends[picked++] = node;
            if (!search.notes[node].expanded)
                work.parents[count] = node, work.priorities[count++] = priority;
        }
        if (picked == before)
            break;
        if (count && !is_full(work))
            expand(search, work, count);
    }
    return picked;
}
