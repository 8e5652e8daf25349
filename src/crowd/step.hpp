#pragma once

#include "crowd/flow.hpp"
#include "crowd/grid.hpp"
#include "crowd/tuning.hpp"

// What the passes of one step share. Each pass writes only to its own rows, and never to a column that it
// reads in other rows, so ranges can be taken in any order and on any thread.
namespace swathe::crowd {

// It begins at a group's first row, and its last group may spill into the columns' spare rows.
struct Range {
    std::size_t begin, end;
};

struct Group {
    std::uint8_t period = 0;  // steps from this turn to its next, at most; 0 while it glides
    bool climbing = false;    // one of its agents is climbing, or has reason to
    bool at_a_climb = false;  // the arrow under one of its agents is a Way::climb
};

// Where an agent's hold will have it after this step.
struct Grip {
    Hold hold = Hold::none;
    float height = 0.0f;  // m
};

// The most by which any agent, along x or z, has just moved and is still short of its aim.
struct Strides {
    float moved = 0.0f, short_by = 0.0f;  // m
};

// Columns that mean nothing between steps.
struct Scratch {
    explicit Scratch(std::size_t rows);

    std::vector<Group> groups;
    std::vector<float> seconds;             // by which each agent's aim moves on
    std::vector<float> moved_x, moved_z;    // m, after the first push and its own move
    std::vector<float> parted_x, parted_z;  // m, after the second push
    std::vector<float> room;                // 0 when pressed from the front, 1 when the way is clear
    std::vector<float> slip;  // from -1 to 1: how freely it can step left round whoever is ahead
    std::vector<Grip> grips;  // in climbing groups only
};

struct Step {
    Agents& agents;
    Scratch& scratch;
    const Grid& grid;
    const WalkField& field;
    std::span<const Arrow> arrows;
    Quarry quarry;
    bool perched;  // the quarry is staying out of reach, above where the arrows end
    bool heaped;   // there is a heap somewhere
    CrowdTuning tuning;
    float seconds;
    std::uint32_t number;  // counts steps
};

}  // namespace swathe::crowd
