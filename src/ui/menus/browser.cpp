#include <fmt/core.h>

#include "ui/menus/list.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

struct KindOfFile {
    Emblem emblem;
    std::string_view title, advice;
};

const KindOfFile& about(view::FileKind kind) {
    static constexpr std::array<KindOfFile, 6> kinds{{
        {Emblem::folder, {}, {}},
        {Emblem::map, "CHOOSE A MAP",
         "A map is an OpenStreetMap extract: .osm or .osm.pbf. Export your town at openstreetmap.org, or cut "
         "it from a region at download.geofabrik.de. Save it here, or drop it on this window."},
        {Emblem::elevation, "ADD ELEVATION",
         "The ground's heights come as GeoTIFF, .hgt or .asc files, from your country's survey or from "
         "Copernicus. Save them here, or drop them on this window with the map."},
        {Emblem::arena, "CHOOSE A LEVEL",
         "A level is a .glb, .gltf or .obj file, in metres, as Blender exports it. Save one here, or drop it "
         "on this window."},
        {Emblem::model, "CHOOSE AN ENEMY",
         "An enemy is a .glb or .gltf character, best with a skeleton and a walk. Save one here, and the "
         "whole horde will wear it."},
        {Emblem::play, "OPEN A REPLAY",
         "A replay is a file that Swathe kept, or wrote with --record. Save one here, or drop it on this "
         "window."},
    }};
    return kinds[static_cast<std::size_t>(kind)];
}

std::string size_in_words(std::uint64_t bytes) {
    auto size = static_cast<double>(bytes);
    if (bytes < 1000) return fmt::format("{} B", bytes);
    for (const std::string_view unit : {"kB", "MB", "GB"}) {
        size /= 1000.0;
        if (size < 999.5) return fmt::format("{:.{}f} {}", size, size < 9.95 ? 1 : 0, unit);
    }
    return fmt::format("{:.1f} TB", size / 1000.0);
}

class BrowserScreen final : public Screen {
public:
    BrowserScreen(const view::Shelf& shelf, std::vector<view::FileKind> kinds, const std::string& beside,
                  std::function<void(Form&, const view::FileEntry&)> picked)
        : shelf_(shelf), kinds_(std::move(kinds)), picked_(std::move(picked)) {
        for (const view::FileKind kind : kinds_) {
            for (view::FileEntry& place : shelf.places(kind)) {
                if (std::ranges::count(places_, place.path, &view::FileEntry::path) == 0)
                    places_.push_back(std::move(place));
            }
        }
        const std::size_t slash = beside.rfind('/');
        enter(slash != std::string::npos ? beside.substr(0, std::max<std::size_t>(slash, 1))
              : places_.empty()          ? "/"
                                         : places_.front().path,
              beside);
    }

    void compose(Form& form) override {
        // Files that were saved meanwhile appear by themselves in a folder that had none.
        since_listed_ += form.seconds;
        if (listing_.entries.size() == rows_above() && since_listed_ > 1.0f) read(listing_.path);

        const KindOfFile& kind = about(kinds_.front());
        Rect body = heading(form, kind.title);
        const Rect side = body.take_left(std::max(0.21f * body.width, 200.0f), 14.0f);
        panel(form.ground, body, form.hues.energy);
        body = body.inset(14.0f, 12.0f);
        Rect top = body.take_top(36.0f, 6.0f);
        fill(form.ink, Rect(top).take_bottom(1.0f), tones::well);
        top = top.inset(14.0f, 0.0f);
        if (files_ > 0)
            write(form.ink, top.take_right(110.0f, 10.0f),
                  grouped(files_) + (files_ == 1 ? " FILE" : " FILES"), caption(tones::quiet, Align::right));
        write(form.ink, top, listing_.path, prose(16.0f, form.hues.energy), Elide::start);
        explain(form, body, kind);

        std::optional<view::FileEntry> chosen;
        if (!listing_.entries.empty()) {
            const Touch touch =
                list_.show(form, id_of("files"), body, 38.0f, listing_.entries.size(),
                           [&](std::size_t index, Rect rect) { paint_entry(form, rect, index); });
            if (touch.chosen) chosen = listing_.entries[list_.chosen];
            list_.page(form, form.take_either(MenuKey::previous_tab, MenuKey::next_tab));
        }
        if (const view::FileEntry* place = pick_place(form, side)) chosen = *place;
        if (form.offer(MenuKey::back, "Back")) form.close();
        form.prompt(MenuKey::accept, "Open");
        if (rows_above() > 0 && form.offer(MenuKey::clear, "Up a folder")) chosen = listing_.entries.front();
        if (listing_.entries.size() > 12) {
            if (form.prompts.in_vr) form.prompt(MenuKey::previous_tab, "Page up");
            form.prompt(MenuKey::next_tab, "Page down");
        }

        if (chosen && chosen->kind != view::FileKind::folder) picked_(form, *chosen);
        if (chosen && chosen->kind == view::FileKind::folder) {
            enter(chosen->path, std::string(listing_.path));
            form.sound(listing_.problem.empty() ? MenuSound::accept : MenuSound::refuse);
        }
    }

private:
    // The way up is the first row.
    [[nodiscard]] std::size_t rows_above() const { return listing_.parent.empty() ? 0 : 1; }

    void read(const std::string& folder) {
        view::Listing listing = shelf_.list(folder, kinds_.front());
        const auto is_file = [](const view::FileEntry& one) { return one.kind != view::FileKind::folder; };
        for (const view::FileKind kind : std::span(kinds_).subspan(1))
            std::ranges::copy_if(shelf_.list(folder, kind).entries, std::back_inserter(listing.entries),
                                 is_file);
        files_ = std::ranges::count_if(listing.entries, is_file);
        if (!listing.parent.empty())
            listing.entries.insert(listing.entries.begin(), {"Parent folder", listing.parent});
        listing_ = std::move(listing);
        since_listed_ = 0.0f;
    }

    // Starts on `from`, if that is in it.
    void enter(const std::string& folder, const std::string& from) {
        read(folder);
        const auto found = std::ranges::find(listing_.entries.begin() + static_cast<int>(rows_above()),
                                             listing_.entries.end(), from, &view::FileEntry::path);
        list_ = {};
        list_.chosen = found == listing_.entries.end() ? rows_above() : found - listing_.entries.begin();
        focus.on = id_of("files");
    }

    // Takes the room that it needs from the foot of `body`.
    void explain(const Form& form, Rect& body, const KindOfFile& kind) const {
        if (files_ > 0 && listing_.problem.empty()) return;
        if (listing_.entries.size() > 6) {
            const Rect foot = body.take_bottom(66.0f, 6.0f);
            fill(form.ink, Rect(foot).take_top(1.0f), tones::well);
            paragraph(form.ink, foot.inset(14.0f, 6.0f),
                      listing_.problem.empty() ? kind.advice : listing_.problem, prose(15.0f, tones::quiet));
            return;
        }
        const Rect rest =
            body.take_bottom(body.height - 38.0f * static_cast<float>(listing_.entries.size()) - 1.0f)
                .inset(14.0f, 0.0f);
        if (listing_.problem.empty()) {
            empty_state(form, rest, kind.emblem, form.hues.energy, "NONE IN THIS FOLDER", kind.advice);
        } else {
            empty_state(form, rest, Emblem::cross, form.hues.danger, "CANNOT READ THIS FOLDER",
                        listing_.problem);
        }
    }

    void paint_entry(const Form& form, Rect rect, std::size_t index) const {
        const view::FileEntry& file = listing_.entries[index];
        const bool folder = file.kind == view::FileKind::folder;
        rect = rect.inset(16.0f, 0.0f);
        icon(form.ink, index < rows_above() ? Emblem::parent : about(file.kind).emblem,
             rect.take_left(20.0f, 14.0f).centre(), 20.0f, folder ? tones::quiet : form.hues.energy);
        if (!folder)
            write(form.ink, rect.take_right(80.0f, 10.0f), size_in_words(file.bytes),
                  prose(15.0f, tones::quiet, Align::right));
        write(form.ink, rect, file.name, prose(18.0f, folder ? colours::muted : colours::white),
              Elide::middle);
    }

    const view::FileEntry* pick_place(Form& form, Rect side) const {
        const view::FileEntry* chosen = nullptr;
        panel(form.ground, side, form.hues.energy);
        side = side.inset(8.0f, 12.0f);
        write(form.ink, side.take_top(36.0f, 6.0f).inset(16.0f, 0.0f), "PLACES", caption());
        for (std::size_t index = 0; index < places_.size() && side.height >= 42.0f; ++index) {
            const view::FileEntry& place = places_[index];
            const Rect rect = side.take_top(42.0f, 2.0f);
            if (form.control(id_of("place", index), rect, Look::wash).chosen) chosen = &place;
            const glm::vec4 colour = place.path == listing_.path ? form.hues.energy : colours::muted;
            Rect inside = rect.inset(16.0f, 0.0f);
            icon(form.ink, Emblem::folder, inside.take_left(20.0f, 12.0f).centre(), 20.0f, colour);
            write(form.ink, inside, place.name, prose(18.0f, colour));
        }
        return chosen;
    }

    const view::Shelf& shelf_;
    std::vector<view::FileKind> kinds_;
    std::function<void(Form&, const view::FileEntry&)> picked_;
    std::vector<view::FileEntry> places_;
    view::Listing listing_;
    std::int64_t files_ = 0;
    float since_listed_ = 0.0f;
    List list_;
};

}  // namespace

std::unique_ptr<Screen> browser_screen(const view::Shelf& shelf, std::vector<view::FileKind> kinds,
                                       const std::string& beside,
                                       std::function<void(Form&, const view::FileEntry&)> picked) {
    return std::make_unique<BrowserScreen>(shelf, std::move(kinds), beside, std::move(picked));
}

}  // namespace swathe::ui::menus
