#pragma once

#include "xr/calls.hpp"
#include "xr/readings.hpp"

namespace swathe::xr {

struct Sighting {
    Transform pose;
    bool position_tracked = false, rotation_tracked = false;  // or else the runtime is guessing
};

// The space that poses are given in: STAGE, which has a floor, or else LOCAL. Calls throw Failure.
class Room {
public:
    explicit Room(XrSession session);

    void expect(const XrEventDataReferenceSpaceChangePending& change);
    // Fills in the head, the floor and whether it was recentred. It settles space() for the frame.
    void read(XrTime time, Readings& readings);

    [[nodiscard]] XrSpace space() const { return on_stage_ ? stage_.get() : local_.get(); }
    [[nodiscard]] std::optional<Sighting> locate(XrSpace thing, XrTime time) const;

private:
    OwnedSpace head_, local_, stage_;
    bool on_stage_ = false;
    bool stage_works_ = false, head_seen_ = false;
    std::vector<XrTime> changes_;
};

}  // namespace swathe::xr
