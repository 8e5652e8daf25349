#include "geo/osm/xml.hpp"

#include <expat.h>

#include <exception>
#include <utility>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/whole_number.hpp"
#include "core/words.hpp"

namespace swathe::geo::osm {
namespace {

std::string_view without_spaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

struct Attributes {
    const XML_Char** pairs;

    // Empty for one that is not there.
    [[nodiscard]] std::string_view operator[](std::string_view name) const {
        for (const XML_Char** pair = pairs; *pair != nullptr; pair += 2) {
            if (name == pair[0]) return without_spaces(pair[1]);
        }
        return {};
    }

    template <typename Whole = std::int64_t>
    [[nodiscard]] std::optional<Whole> whole(std::string_view name) const {
        return parse_whole<Whole>((*this)[name]);
    }

    [[nodiscard]] std::optional<Spot> spot(std::string_view lat_name = "lat",
                                           std::string_view lon_name = "lon") const {
        const std::optional<double> lat = parse_decimal((*this)[lat_name]);
        const std::optional<double> lon = parse_decimal((*this)[lon_name]);
        if (!lat || !lon || std::abs(*lat) > 90.0 || std::abs(*lon) > 360.0) return std::nullopt;
        return Spot{static_cast<std::int32_t>(std::lround(std::remainder(*lon, 360.0) * Spot::per_degree)),
                    static_cast<std::int32_t>(std::lround(*lat * Spot::per_degree))};
    }
};

// For a point that comes without an id. It is far below any that an editor gives, and the same for the same
// spot, so that ways still join.
std::int64_t id_made_from(Spot spot) {
    constexpr std::int64_t half_turn = Spot::half_turn;
    return std::numeric_limits<std::int64_t>::min() + 1 + (spot.lon + half_turn) * (half_turn + 1) +
           (spot.lat + half_turn / 2);
}

class XmlReader {
public:
    XmlReader(InputFile& file, Extract& extract, Notes& notes)
        : file_(file), extract_(extract), notes_(notes) {
        // An editor that saves as UTF-16 leaves the declaration saying UTF-8.
        if (utf16_order(file.peek())) XML_SetEncoding(parser_.get(), "UTF-16");
        XML_SetUserData(parser_.get(), this);
        XML_SetEntityDeclHandler(parser_.get(), [](void* self, auto... /*declaration*/) {
            guarded(self, [](const XmlReader& reader) {
                reader.fail("declares an XML entity, which maps do not use", "export the map again");
            });
        });
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const XML_Char* name, const XML_Char** pairs) {
                guarded(self, [&](XmlReader& reader) { reader.open(name, {pairs}); });
            },
            [](void* self, const XML_Char* name) {
                guarded(self, [&](XmlReader& reader) { reader.close(name); });
            });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const XML_Char* text, int length) {
            guarded(self, [&](XmlReader& reader) { reader.hear({text, static_cast<std::size_t>(length)}); });
        });
    }

    void read() {
        std::string_view piece = file_.next();
        // Pasted text may have blank lines at its top, which XML forbids.
        const std::string_view blank = piece.substr(0, piece.find_first_not_of(" \t\r\n"));
        lines_passed_ = static_cast<int>(std::ranges::count(blank, '\n'));
        piece.remove_prefix(blank.size());
        for (; !piece.empty(); piece = file_.next()) parse(piece, false);
        parse({}, true);
    }

private:
    static constexpr int deepest = 32;
    static constexpr std::size_t longest_element = std::size_t{16} << 20U;

    // An exception must not pass through Expat, which is C.
    template <typename Step>
    static void guarded(void* self, Step step) {
        XmlReader& reader = *static_cast<XmlReader*>(self);
        reader.bytes_unheard_ = 0;
        try {
            if (!reader.failure_) step(reader);
        } catch (...) {
            reader.failure_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), XML_FALSE);
        }
    }

    [[nodiscard]] int line() const {
        return lines_passed_ + static_cast<int>(XML_GetCurrentLineNumber(parser_.get()));
    }

    [[noreturn]] void fail(std::string_view problem, std::string_view fix) const {
        throw InputError(file_.path(), line(), problem, fix);
    }

    void parse(std::string_view piece, bool last) {
        if (bytes_unheard_ > longest_element)
            fail("has an element or comment of more than 16 MiB", "export the map again");
        bytes_unheard_ += piece.size();
        if (XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), last ? 1 : 0) ==
            XML_STATUS_OK)
            return;
        if (failure_) std::rethrow_exception(failure_);
        if (last) fail("is cut short", "download it again");
        if (stopped_at_a_foreign_letter())
            fail("is not in the encoding that its first line declares", "save it as UTF-8");
        fail(std::string("is not valid XML (") + XML_ErrorString(XML_GetErrorCode(parser_.get())) + ")",
             "mend that line, or export the map again");
    }

    [[nodiscard]] bool stopped_at_a_foreign_letter() const {
        int at = 0;
        int size = 0;
        const char* bytes = XML_GetInputContext(parser_.get(), &at, &size);
        if (bytes == nullptr || size - at < 4) return false;
        const std::string_view letter(bytes + at, 4);
        return valid_utf8(letter).front() != letter.front();
    }

    void check_root(std::string_view name) const {
        if (name == "osmChange") {
            fail("is a list of changes, not a map",
                 "export the area itself, or apply the changes to it with 'osmium apply-changes'");
        }
        if (name != "osm") {
            fail("is not an OpenStreetMap file: it starts with " + in_quotes(name) + " in place of 'osm'",
                 "export the area from openstreetmap.org");
        }
    }

    void open(std::string_view name, Attributes attributes) {
        ++depth_;
        if (depth_ > deepest) fail("has elements nested more than 32 deep", "export the map again");
        if (depth_ == 1) {
            check_root(name);
        } else if (depth_ == 2) {
            open_object(name, attributes);
        } else if (name == "nd") {
            add_point(attributes);
        } else if (name == "tag") {
            extract_.add_tag(object_, attributes["k"], attributes["v"]);
        } else if (name == "member" && attributes["type"] == "way") {
            extract_.count_reference();
            members_.push_back({attributes.whole("ref").value_or(0), attributes["role"] == "inner"});
        }
    }

    void open_object(std::string_view name, Attributes attributes) {
        in_remark_ = name == "remark";
        points_.clear();
        members_.clear();
        if (name == "bounds") add_bounds(attributes);
        if (name != "node" && name != "way" && name != "relation") return;
        const std::optional<std::int64_t> id = attributes.whole("id");
        object_ = {id.value_or(0), attributes.whole<std::int32_t>("version").value_or(0),
                   !id || attributes["action"] == "delete" || attributes["visible"] == "false"};
        if (!id && !std::exchange(warned_of_id_, true)) {
            notes_.warnings.push_back("line " + std::to_string(line()) + ": a " + std::string(name) +
                                      " has no whole number for an id, so it and any like it are left out");
        }
        if (name != "node") return;
        spot_ = attributes.spot();
        if (!spot_ && !object_.deleted && !attributes["lat"].empty()) {
            notes_.skipped.push_back({{ObjectId::Type::node, object_.id},
                                      "its latitude and longitude, on line " + std::to_string(line()) +
                                          ", are no place on Earth"});
            object_.deleted = true;
        }
    }

    // JOSM writes one for each download.
    void add_bounds(Attributes attributes) {
        const std::optional<Spot> low = attributes.spot("minlat", "minlon");
        const std::optional<Spot> high = attributes.spot("maxlat", "maxlon");
        if (!low || !high) return;
        const auto [least, most] = extract_.bounds.value_or(std::array{low->degrees(), high->degrees()});
        extract_.bounds = {
            {{std::min(least.lat, low->degrees().lat), std::min(least.lon, low->degrees().lon)},
             {std::max(most.lat, high->degrees().lat), std::max(most.lon, high->degrees().lon)}}};
    }

    void add_point(Attributes attributes) {
        extract_.count_reference();
        const std::optional<Spot> spot = attributes.spot();
        const std::int64_t nowhere = std::numeric_limits<std::int64_t>::min();
        points_.push_back(attributes.whole("ref").value_or(spot ? id_made_from(*spot) : nowhere));
        if (spot) extract_.add(NodeObject{{points_.back(), -1}, *spot});
    }

    void hear(std::string_view text) {
        constexpr std::size_t longest = 200;
        if (in_remark_) remark_ += text.substr(0, longest - remark_.size());
    }

    void close(std::string_view name) {
        if (depth_ == 3 && name == "member" && !points_.empty() && !members_.empty())
            extract_.add(WayObject{{members_.back().way, -1}, std::exchange(points_, {})});
        if (depth_-- != 2) return;
        if (name == "node" && (spot_ || object_.deleted))
            extract_.add(NodeObject{std::move(object_), spot_.value_or(Spot{})});
        if (name == "way") extract_.add(WayObject{std::move(object_), points_});
        if (name == "relation") extract_.add(RelationObject{std::move(object_), members_});
        object_ = {};
        if (std::exchange(in_remark_, false)) heed_remark();
    }

    // Overpass reports success even when it gave up partway, and says so only here.
    void heed_remark() {
        const std::string remark = std::exchange(remark_, {});
        if (remark.find("error") == std::string::npos) return;
        fail("Overpass gave up before the map was whole: " + in_quotes(without_spaces(remark)),
             "ask it for a smaller area, or raise the query's [timeout:] or [maxsize:]");
    }

    InputFile& file_;
    Extract& extract_;
    Notes& notes_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr),
                                                                         XML_ParserFree};
    std::exception_ptr failure_;
    std::size_t bytes_unheard_ = 0;  // which Expat holds, waiting for the end of something
    int depth_ = 0, lines_passed_ = 0;
    bool in_remark_ = false, warned_of_id_ = false;
    std::string remark_;

    // What is known so far of the object that is open.
    Object object_;
    std::optional<Spot> spot_;
    std::vector<std::int64_t> points_;
    std::vector<RelationObject::Member> members_;
};

}  // namespace

void read_xml(InputFile& file, Extract& extract, Notes& notes) {
    XmlReader(file, extract, notes).read();
}

}  // namespace swathe::geo::osm
