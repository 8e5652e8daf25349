#include "city/ground/profile.hpp"

#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::ground {
namespace {

struct WayClass {
    std::string_view name;
    Traffic traffic;
    Surface surface;
    float width;            // m
    float pavement = 0.0f;  // m, in a town
    bool marked = false;
};

constexpr auto highway_classes = std::to_array<WayClass>({
    {"motorway", Traffic::street, Surface::asphalt, 11.0f, 0.0f, true},
    {"trunk", Traffic::street, Surface::asphalt, 9.0f, 0.0f, true},
    {"primary", Traffic::street, Surface::asphalt, 9.0f, 3.0f, true},
    {"secondary", Traffic::street, Surface::asphalt, 8.0f, 2.6f, true},
    {"tertiary", Traffic::street, Surface::asphalt, 7.0f, 2.4f, true},
    {"unclassified", Traffic::street, Surface::asphalt, 6.0f, 2.0f},
    {"residential", Traffic::street, Surface::asphalt, 6.0f, 2.0f},
    {"road", Traffic::street, Surface::asphalt, 6.0f, 2.0f},
    {"busway", Traffic::street, Surface::asphalt, 6.0f},
    {"raceway", Traffic::street, Surface::asphalt, 9.0f},
    {"living_street", Traffic::foot, Surface::cobbles, 5.5f},
    {"service", Traffic::service, Surface::parking, 3.6f},
    {"track", Traffic::foot, Surface::dirt, 3.0f},
    {"pedestrian", Traffic::foot, Surface::flags, 6.0f},
    {"footway", Traffic::foot, Surface::pavement, 2.4f},
    {"platform", Traffic::foot, Surface::pavement, 2.4f},
    {"cycleway", Traffic::foot, Surface::cycle_track, 2.0f},
    {"path", Traffic::foot, Surface::gravel, 1.8f},
    {"bridleway", Traffic::foot, Surface::dirt, 2.0f},
    {"steps", Traffic::steps, Surface::pavement, 2.4f},
});

Profile road_profile(const WayClass& kind, const geo::Tags& tags, bool in_town) {
    constexpr float lane_width = 3.1f;  // m
    Profile profile{kind.traffic, surface_of(tags, kind.surface), kind.width};
    if (!profile.is_carriageway()) {
        profile.width = metres_within(tags["width"], 1.0f, 30.0f, profile.width);
        if (profile.surface == Surface::cobbles) profile.surface = Surface::setts;
        return profile;
    }
    const bool one_way = tags.has("oneway") || tags["junction"] == "roundabout" || kind.name == "motorway";
    const int lanes = whole_number(tags["lanes"], 0);
    const bool counted = lanes >= 1 && lanes <= 10;
    if (counted) {
        profile.width = std::max(lane_width * static_cast<float>(lanes) + 0.6f, std::min(kind.width, 4.5f));
    } else if (tags["highway"].ends_with("_link")) {
        profile.width = 4.5f;
    } else if (one_way && kind.traffic == Traffic::street) {
        profile.width = std::max(0.72f * profile.width, 4.5f);
    }
    profile.width = metres_within(tags["width"], 2.0f, 50.0f,
                                  metres_within(tags["est_width"], 2.0f, 50.0f, profile.width));
    const bool paved = profile.surface == kind.surface || profile.surface == Surface::cobbles ||
                       profile.surface == Surface::concrete;
    if (paved && tags["lane_markings"] != "no" &&
        (kind.marked || (counted && kind.traffic == Traffic::street)))
        profile.marked_lanes = counted ? lanes : (profile.width >= 6.0f ? 2 : 1);
    const std::string_view sidewalk = tags["sidewalk"];
    if (is_among(sidewalk, "both left right yes")) {
        profile.pavement = std::max(kind.pavement, 2.0f);
    } else if (paved && !is_among(sidewalk, "no none") && (in_town || kind.name == "residential")) {
        profile.pavement = kind.pavement;
    }
    return profile;
}

std::optional<Profile> profile_by_class(const geo::Tags& tags, bool in_town) {
    std::string_view highway = tags["highway"];
    if (highway.ends_with("_link")) highway.remove_suffix(5);
    const auto* kind = std::ranges::find(highway_classes, highway, &WayClass::name);
    if (kind != highway_classes.end()) return road_profile(*kind, tags, in_town);
    if (tags["railway"] == "tram") return Profile{Traffic::tram, Surface::cobbles, 2.8f};
    if (is_among(tags["railway"], "rail light_rail narrow_gauge subway funicular preserved"))
        return Profile{Traffic::train, Surface::ballast, 4.4f};
    return std::nullopt;
}

}  // namespace

std::optional<Profile> profile_of(const geo::Tags& tags, bool in_town) {
    std::optional<Profile> profile = profile_by_class(tags, in_town);
    if (!profile || tags["area"] == "yes" || is_out_of_sight(tags)) return std::nullopt;
    profile->bridge = tags.has("bridge");
    profile->layer = profile->bridge ? std::clamp(whole_number(tags["layer"], 1), 1, 5) : 0;
    return profile;
}

}  // namespace swathe::city::ground
