// Many games at once, and the steps that selfplay.py takes them through.

#include "search.h"

enum { PLAYING, WON, LOST };
// With no end in sight, a game goes on from its tidiest table, at most so many times.
enum { MOST_TIDYINGS = 12 };
// The features of a group of tables must fit in a GPU's 48 KB of shared memory. A spare word after
// each table keeps the lanes in different banks of it.
enum { WORDS = FEATURES / 4, STRIDE = WORDS + 1, GROUP = LANES < 12288 / STRIDE ? LANES : 12288 / STRIDE };

// A table on which a card is about to turn, or a row to be dealt. It is all bytes, as in selfplay.py.
struct Game {
    uint8_t rows, relaxed;
    uint8_t hidden[PILES], heights[PILES];
    uint8_t unseen[FACES];
    uint8_t faces[PILES][CARDS];
};

DEVICE void draw_card(Game &game, int pile, float luck) {
    int count = 0, face = 0;
    for (int each = 0; each < FACES; each++)
        count += game.unseen[each];
    for (int place = min((int)(luck * count), count - 1); (place -= game.unseen[face]) >= 0;)
        face++;
    game.unseen[face]--;
    game.faces[pile][game.heights[pile]++] = face;
}

// Turns each uncovered card, or else deals a row. `luck` is a number from 0 to 1 for each pile.
DEVICE void draw_cards(Game &game, const float *luck) {
    bool turned = false;
    for (int pile = 0; pile < PILES; pile++)
        if (game.hidden[pile] && !game.heights[pile]) {
            game.hidden[pile]--;
            draw_card(game, pile, luck[pile]);
            turned = true;
        }
    if (turned)
        return;
    game.rows--;
    for (int pile = 0; pile < PILES; pile++)
        draw_card(game, pile, luck[pile]);
}

// Makes the game the search's first table. Returns how many runs that takes at most.
DEVICE int load(const Game &game, Search &search) {
    Table &table = search.tables[0];
    SHARE(pile, PILES) {
        int first = pile;
        for (int other = 0; other < pile; other++)
            first += game.heights[other];
        Arena arena = arena_from(search, first);
        Run *run = _base(&arena, game.hidden[pile]);
        for (int card = 0; card < game.heights[pile]; card++)
            run = _lay(&arena, run, game.faces[pile][card], 1);
        table.piles[pile] = run;
    }
    meet();
    if (LANE == 0)
        add_up(&table);
    meet();
    return PILES + CARDS;
}

DEVICE void unload(Table &table, Game &game) {
    SHARE(pile, PILES) {
        const Run *run = table.piles[pile];
        game.heights[pile] = run->height;
        for (; run->length; run = run->under)
            for (int above = 0; above < run->length; above++)
                game.faces[pile][run->height - 1 - above] = run->face + above;
    }
    meet();
}

DEVICE int search_game(Game &game, Search &search, Work &work, int nodes) {
    bool splits = false;
    for (int tidying = 0; tidying < MOST_TIDYINGS; tidying++) {
        bool saw_all = explore(search, work, load(game, search), splits, nodes);
        if (work.progress.won || work.progress.has_end)
            return work.progress.won ? WON : PLAYING;
        int node = saw_all ? 0 : tidiest(search, work);
        if (node)
            unload(search.tables[node], game);
        else if (splits)
            break;
        else
            splits = true;
    }
    return LOST;
}

DEVICE Work &shared_work() {
    SHARED Work work;
    return work;
}

extern "C" {

int search_bytes() { return sizeof(Search); }

int prepare() {
    if (int error = reserve_stack())
        return error;
    return for_each(1, [] DEVICE(int) {
        SHARE(runs, FULL_RUN)
            for (int gaps = 0; gaps <= PILES; gaps++)
                _steps[runs + 1][gaps] = moves_needed(runs + 1, gaps);
    });
}

// Shows each game its next cards, and explores the table. Writes whether it is won, lost or neither.
int begin_turn(int count, Game *games, Search *searches, const float *luck, int nodes, int *states) {
    return for_each(count, [=] DEVICE(int number) {
        Game &game = games[number];
        Search &search = searches[number];
        Work &work = shared_work();
        if (LANE == 0) {
            draw_cards(game, luck + PILES * number);
            search.stock.rows = game.rows;
            search.stock.relaxed = game.relaxed;
            tabulate_unseen(&search.stock, game.unseen);
        }
        meet();
        states[number] = search_game(game, search, work, nodes);
        search.progress = work.progress;
    });
}

// Writes `most` nodes for each game, and the effort of reaching each. Unused places are left alone.
int pick(int count, Search *searches, int most, int *nodes, int *efforts) {
    return for_each(count, [=] DEVICE(int number) {
        Search &search = searches[number];
        Work &work = shared_work();
        work.progress = search.progress;
        meet();
        if (work.progress.won)
            return;
        int *ends = nodes + most * number, picked = pick_ends(search, work, most, ends);
        meet();
        SHARE(place, picked) efforts[most * number + place] = search.notes[ends[place]].effort;
        search.progress = work.progress;
    });
}

// Writes the features and phase of `count` nodes, each of some game. A lane counts a whole table.
int describe(int count, Search *searches, const int *games, const int *nodes, uint8_t *features, int *phases) {
    return for_each((count + GROUP - 1) / GROUP, [=] DEVICE(int group) {
        SHARED uint32_t counts[GROUP * STRIDE];
        int first = group * GROUP, number = first + LANE;
        if (LANE < GROUP && number < count) {
            Search &search = searches[games[number]];
            Table *table = &search.tables[nodes[number]];
            count_features(table, &search.stock, (uint8_t *)(counts + LANE * STRIDE));
            phases[number] = phase_of(table, &search.stock);
        }
        meet();
        for (int lane = 0; lane < min(+GROUP, count - first); lane++)
            SHARE(word, WORDS)
                ((uint32_t *)features)[(size_t)(first + lane) * WORDS + word] = counts[lane * STRIDE + word];
    });
}

int note_values(int count, Search *searches, const int *games, const int *nodes, const int *values) {
    return for_each((count + LANES - 1) / LANES, [=] DEVICE(int group) {
        int number = group * LANES + LANE;
        if (number < count)
            searches[games[number]].notes[nodes[number]].value = max(-HOPE, min(values[number], +HOPE));
    });
}

// Plays each game to a node. Unless it `plays_on`, it stops where the card is uncovered, to see it.
int end_turn(int count, Game *games, Search *searches, const int *nodes, const bool *plays_on) {
    return for_each(count, [=] DEVICE(int number) {
        Search &search = searches[number];
        int node = nodes[number];
        while (!plays_on[number] && node && search.notes[search.notes[node].parent].goal > 0)
            node = search.notes[node].parent;
        unload(search.tables[node], games[number]);
    });
}
}
