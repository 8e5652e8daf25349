#include "city/buildings/buildings.hpp"

#include <atomic>

#include "city/buildings/entrances.hpp"
#include "city/buildings/facade.hpp"
#include "city/buildings/overlaps.hpp"
#include "city/buildings/passages.hpp"
#include "city/buildings/roof.hpp"
#include "city/buildings/rooftop.hpp"
#include "city/buildings/shell.hpp"
#include "city/buildings/strips.hpp"
#include "city/buildings/survey.hpp"
#include "city/buildings/trim.hpp"
#include "geo/clipping.hpp"

namespace swathe::city {
namespace buildings {
namespace {

constexpr std::size_t batch_size = 32;  // buildings

// What a batch of buildings comes to. Each has its own, so that threads share nothing.
struct Batch {
    Draft draft;
    geo::Polygons standing;
    std::vector<glm::vec3> doors;
    std::vector<std::string> warnings;
};

struct Surroundings {
    const Setting& setting;
    const MassIndex& masses;
    const Streets& streets;
    const Entrances& entrances;
};

void add_standing(const Mass& mass, geo::Polygons& standing) {
    if (mass.is_raised()) return;
    geo::Polygons open;
    open.reserve(mass.passages.size());
    for (const Passage& passage : mass.passages) open.push_back(passage.plan);
    // A passage's corners are only nearly on the walls, and would leave threads across its mouths.
    std::ranges::move(
        open.empty() ? geo::Polygons{mass.plan} : geo::without({&mass.plan, 1}, geo::grown(open, 0.01f)),
        std::back_inserter(standing));
}

void draw_in_play(const Building& building, const Surroundings& town, Batch& batch) {
    std::vector<Frontage> frontages;
    frontages.reserve(building.masses.size());
    for (const Mass& mass : building.masses)
        frontages.push_back(frontage_of(mass, town.masses, town.streets, town.setting.terrain));
    town.entrances.open(frontages, batch.doors);

    Random random = building.random("fittings");
    Draft& draft = batch.draft;
    const std::string name = "building " + building.id.text();
    std::vector<Hut> huts;
    draft.begin(name, {.sealed = true});
    for (const Frontage& frontage : frontages) {
        add_facades(draft, frontage);
        add_roof(draft, frontage.mass);
        add_underside(draft, frontage.mass, frontage.neighbours);
        add_passages(draft, frontage.mass);
        add_roof_huts(draft, frontage, random, huts);
        add_standing(frontage.mass, batch.standing);
    }
    draft.begin(name + " strips", {.climbable = true});
    add_strips(draft, frontages, town.setting.site.play, random);
    draft.begin(name + " trim", {.nocollide = true});
    for (const Frontage& frontage : frontages) {
        add_trim(draft, frontage, random);
        add_chimneys(draft, frontage, random);
    }
    for (const Hut& hut : huts) add_hut_trim(draft, hut);
}

void draw_in_backdrop(const Building& building, const Surroundings& town, Draft& draft) {
    draft.begin("building " + building.id.text(), {.nocollide = true});
    for (const Mass& mass : building.masses) {
        add_plain_facades(draft, mass, town.setting.terrain);
        add_roof(draft, mass);
        if (mass.is_raised()) add_underside(draft, mass, Neighbours(mass, town.masses, town.setting.terrain));
    }
}

// Less whatever it was lifted by to clear a hillside.
float stature_of(const Mass& mass) {
    return mass.heights.crown + (mass.heights.from == Heights::From::height ? 0.0f : mass.roof.rise);
}

Buildings build_all(const Setting& setting, geo::Notes& notes) {
    Buildings built;
    const std::vector<Mapped> mapped = survey(setting, built.count, notes);
    std::vector<Building> all(mapped.size());
    std::vector<Batch> batches((all.size() + batch_size - 1) / batch_size);
    constexpr std::size_t passes = 3;
    std::atomic<std::size_t> done = 0;
    const auto for_each_building = [&](FunctionRef<void(std::size_t, Batch&)> job) {
        setting.workers.for_each_range(all.size(), batch_size, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) job(i, batches[i / batch_size]);
            setting.watcher(static_cast<float>(done += end - begin) /
                            static_cast<float>(passes * all.size()));
        });
    };

    const Streets streets(setting.map, setting.site.ground);
    for_each_building([&](std::size_t i, Batch& batch) {
        all[i] = mass_building(mapped[i], setting, streets, batch.warnings);
    });
    const MassIndex masses(all);
    separate_overlaps(masses);
    const Passages passages(setting);
    for_each_building([&](std::size_t i, Batch&) {
        for (Mass& mass : all[i].masses) {
            raise_roof(mass, masses);
            if (all[i].in_play) passages.cut(mass);
        }
    });
    const Entrances entrances(setting.map);
    const Surroundings town{setting, masses, streets, entrances};
    for_each_building([&](std::size_t i, Batch& batch) {
        all[i].in_play ? draw_in_play(all[i], town, batch) : draw_in_backdrop(all[i], town, batch.draft);
    });

    for (const Mass* mass : masses.all())
        built.count.tallest = std::max(built.count.tallest, stature_of(*mass));
    built.drafts.reserve(batches.size());
    for (Batch& batch : batches) {
        built.drafts.push_back(std::move(batch.draft));
        std::ranges::move(batch.standing, std::back_inserter(built.standing));
        std::ranges::move(batch.doors, std::back_inserter(built.doors));
        std::ranges::move(batch.warnings, std::back_inserter(notes.warnings));
    }
    return built;
}

}  // namespace
}  // namespace buildings

Buildings build_buildings(const Setting& setting, geo::Notes& notes) {
    return buildings::build_all(setting, notes);
}

}  // namespace swathe::city
