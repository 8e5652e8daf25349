#include "xr/room.hpp"

#include <algorithm>

namespace swathe::xr {
namespace {

OwnedSpace reference_space(XrSession session, XrReferenceSpaceType type) {
    const XrReferenceSpaceCreateInfo info{.type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                          .referenceSpaceType = type,
                                          .poseInReferenceSpace = identity_pose};
    XrSpace space = XR_NULL_HANDLE;
    check(xrCreateReferenceSpace(session, &info, &space), "xrCreateReferenceSpace");
    return OwnedSpace(space);
}

std::optional<Sighting> sight(XrSpace thing, XrSpace base, XrTime time) {
    XrSpaceLocation location{XR_TYPE_SPACE_LOCATION};
    check(xrLocateSpace(thing, base, time, &location), "xrLocateSpace");
    const auto has = [&](XrSpaceLocationFlags bits) { return (location.locationFlags & bits) == bits; };
    if (!has(XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT))
        return std::nullopt;
    const std::optional<Transform> pose = to_transform(location.pose);
    if (!pose) return std::nullopt;
    return Sighting{*pose, has(XR_SPACE_LOCATION_POSITION_TRACKED_BIT),
                    has(XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT)};
}

}  // namespace

Room::Room(XrSession session)
    : head_(reference_space(session, XR_REFERENCE_SPACE_TYPE_VIEW)),
      local_(reference_space(session, XR_REFERENCE_SPACE_TYPE_LOCAL)) {
    const auto types = enumerate<XrReferenceSpaceType>("xrEnumerateReferenceSpaces", [&](auto... list) {
        return xrEnumerateReferenceSpaces(session, list...);
    });
    on_stage_ = std::ranges::count(types, XR_REFERENCE_SPACE_TYPE_STAGE) > 0;
    if (on_stage_) stage_ = reference_space(session, XR_REFERENCE_SPACE_TYPE_STAGE);
}

// The runtime's own recentring moves only LOCAL, but a player on the stage means it too.
void Room::expect(const XrEventDataReferenceSpaceChangePending& change) {
    if (change.referenceSpaceType == XR_REFERENCE_SPACE_TYPE_LOCAL ||
        (change.referenceSpaceType == XR_REFERENCE_SPACE_TYPE_STAGE && on_stage_))
        changes_.push_back(change.changeTime);
}

void Room::read(XrTime time, Readings& readings) {
    // A runtime may offer a stage that the player has never set up, in which nothing can be found.
    const bool was_on_stage = on_stage_;
    if (stage_ && !stage_works_) {
        stage_works_ = sight(head_.get(), stage_.get(), time).has_value();
        if (stage_works_ || sight(head_.get(), local_.get(), time)) on_stage_ = stage_works_;
    }
    const bool changed = std::erase_if(changes_, [time](XrTime change) { return change <= time; }) > 0;
    readings.recentred = changed || (head_seen_ && on_stage_ != was_on_stage);
    readings.has_a_floor = on_stage_;

    // A position that is only inferred, as from a model of the neck, is still good to look from.
    if (const auto head = locate(head_.get(), time); head && head->rotation_tracked) {
        readings.head = head->pose;
        head_seen_ = true;
    }
}

std::optional<Sighting> Room::locate(XrSpace thing, XrTime time) const {
    return sight(thing, space(), time);
}

}  // namespace swathe::xr
