#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <map>
#include <utility>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"
#include "core/words.hpp"
#include "geo/elevation/source.hpp"
#include "geo/input_file.hpp"

namespace swathe::geo::elevation {
namespace {

// The words of a file that may be too large to hold, a line at a time. Blank lines are passed over.
class WordLines {
public:
    explicit WordLines(const std::string& path)
        : file_(path, how_to_cut_down), utf16_(utf16_order(file_.peek())) {
        read_piece();
        if (piece_.starts_with("\xef\xbb\xbf")) piece_.remove_prefix(3);
        advance();
    }

    // Empty at the end.
    [[nodiscard]] std::span<const std::string_view> words() const { return words_; }

    void advance() {
        words_.clear();
        while (words_.empty() && read_line()) {
            has_points_ = has_points_ || text_.find('.') != std::string::npos;
            const auto is_space = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
            for (auto end = text_.begin(); end != text_.end();) {
                const auto begin = std::find_if_not(end, text_.end(), is_space);
                end = std::find_if(begin, text_.end(), is_space);
                if (begin != end) words_.emplace_back(begin, end);
            }
        }
    }

    // ArcGIS writes decimal commas in much of Europe. Beside decimal points, they may group thousands.
    [[nodiscard]] std::optional<double> number(std::string_view word) const {
        if (has_points_) refuse_doubtful_comma(file_.path(), line_, word);
        return parse_decimal(word);
    }

    [[noreturn]] void fail(std::string_view problem, std::string_view fix) const {
        throw InputError(file_.path(), line_, problem, fix);
    }

private:
    bool read_piece() {
        piece_ = file_.next();
        if (utf16_) piece_ = converted_ = from_utf16(piece_, *utf16_);
        return !piece_.empty();
    }

    bool read_line() {
        constexpr std::size_t longest = std::size_t{64} << 20U;
        text_.clear();
        while (!piece_.empty() || read_piece()) {
            const auto end =
                std::ranges::find_if(piece_, [](char letter) { return letter == '\n' || letter == '\r'; });
            text_.append(piece_.begin(), end);
            piece_ = {end, piece_.end()};
            if (text_.size() > longest)
                fail("has a line of more than 64 MiB", "put each row of the grid on its own line");
            if (piece_.empty()) continue;
            const char ending = piece_.front();
            piece_.remove_prefix(1);
            if (std::exchange(last_ending_, ending) == '\r' && ending == '\n' && text_.empty()) continue;
            ++line_;
            return true;
        }
        line_ += text_.empty() ? 0 : 1;
        return !text_.empty();
    }

    InputFile file_;
    std::optional<std::endian> utf16_;
    std::string converted_;
    std::string_view piece_;
    std::string text_;
    std::vector<std::string_view> words_;
    int line_ = 0;
    char last_ending_ = '\n';
    bool has_points_ = false;
};

bool means_void(std::string_view word) {
    const std::string lower = lower_case(word);
    return lower == "nan" || lower == "-nan" || lower == "null" || lower == "*";
}

struct GridHeader {
    glm::ivec2 size{0};
    glm::dvec2 south_west{0.0};  // the middle of that cell
    glm::dvec2 step{0.0};
    std::optional<double> nodata;
};

using GridSettings = std::map<std::string, double, std::less<>>;

GridSettings read_settings(WordLines& lines) {
    constexpr std::array<std::string_view, 10> keys{"ncols",     "nrows",       "xllcorner", "yllcorner",
                                                    "xllcenter", "yllcenter",   "cellsize",  "dx",
                                                    "dy",        "nodata_value"};
    GridSettings settings;
    for (; !lines.words().empty(); lines.advance()) {
        const std::span<const std::string_view> words = lines.words();
        std::string key = lower_case(words[0]);
        if (key[0] < 'a' || key[0] > 'z' || means_void(key)) break;
        if (key.ends_with("llcentre")) std::swap(key[key.size() - 2], key.back());
        if (key == "nodata") key = keys.back();
        if (std::ranges::find(keys, key) == keys.end())
            lines.fail(in_quotes(words[0]) + " is not a part of a grid's header", suggest(key, keys));
        if (key == keys.back() && words.size() == 2 && means_void(words[1])) continue;
        const std::optional<double> value = words.size() == 2 ? lines.number(words[1]) : std::nullopt;
        if (!value)
            lines.fail(in_quotes(words[0]) + " is not followed by one number",
                       "write it as 'cellsize 30' is written");
        if ((key == "ncols" || key == "nrows") &&
            (*value < 1.0 || *value > 1e6 || *value != std::floor(*value)))
            lines.fail(key + " is " + in_quotes(words[1]), "make it a whole number from 1 to 1000000");
        if ((key == "cellsize" || key == "dx" || key == "dy") && *value < 1e-12)
            lines.fail(key + " is " + in_quotes(words[1]), "make it more than 0");
        if (settings.emplace(key, *value).first->second != *value)
            lines.fail(key + " is given twice", "keep one of them");
    }
    return settings;
}

GridHeader read_header(WordLines& lines) {
    const GridSettings settings = read_settings(lines);
    const auto setting = [&](const std::string& key) {
        if (!settings.contains(key))
            lines.fail("the header has no " + key, "add a line for it above this one");
        return settings.at(key);
    };
    GridHeader header{glm::ivec2(glm::dvec2{setting("ncols"), setting("nrows")})};
    for (const int axis : {0, 1}) {
        const std::string name = axis == 0 ? "x" : "y";
        header.step[axis] = setting(settings.contains("d" + name) ? "d" + name : "cellsize");
        header.south_west[axis] = settings.contains(name + "llcenter")
                                      ? setting(name + "llcenter")
                                      : setting(name + "llcorner") + 0.5 * header.step[axis];
    }
    if (settings.contains("nodata_value")) header.nodata = setting("nodata_value");
    return header;
}

// Rows may be wrapped, or all on one line. But if the first is a line, then a line of another length is a
// mistake, and the place to report it.
Raster read_cells(const std::string& path, const Window& window, double unit) {
    WordLines lines(path);
    const GridHeader header = read_header(lines);
    const bool row_to_a_line = std::ssize(lines.words()) == header.size.x;
    Raster raster(window.size);
    glm::ivec2 cell(0);
    for (; !lines.words().empty(); lines.advance()) {
        for (const std::string_view word : lines.words()) {
            const std::optional<double> value = lines.number(word);
            if (!value && !means_void(word))
                lines.fail(in_quotes(word) + " is not a height", "write numbers with spaces between them");
            if (cell.y == header.size.y)
                lines.fail(fmt::format("has more than the {} rows of its header", header.size.y),
                           "correct nrows and ncols");
            const glm::ivec2 taken =
                glm::min(glm::ivec2(window.from(cell.x, 0), window.from(cell.y, 1)), window.size - 1);
            if (value && value != header.nodata && window.in_file(taken.x, taken.y) == cell)
                raster.at(taken.x, taken.y) = static_cast<float>(*value * unit);
            if (++cell.x == header.size.x) cell = {0, cell.y + 1};
        }
        if (row_to_a_line && cell.x != 0) {
            lines.fail(fmt::format("has {} heights in a row, where ncols is {}", lines.words().size(),
                                   header.size.x),
                       "mend that row, or download the file again");
        }
    }
    if (cell.y < header.size.y)
        lines.fail(fmt::format("ends after {} of its {} rows", cell.y, header.size.y),
                   "download it again, or correct nrows");
    return raster;
}

// Empty if there is no .prj file.
std::string system_beside(std::filesystem::path path) {
    if (lower_case(path.extension().string()) == ".gz") path.replace_extension();
    for (const char* extension : {".prj", ".PRJ", ".Prj"}) {
        std::error_code unknown;
        if (!exists(path.replace_extension(extension), unknown)) continue;
        const std::string text = read_text_file(path.string());
        const std::size_t start = text.find_first_not_of(" \t\n");
        if (start != std::string::npos) return text.substr(start, text.find_last_not_of(" \t\n") + 1 - start);
    }
    return {};
}

bool fits_in_degrees(const GridHeader& header) {
    const glm::dvec2 north_east = header.south_west + header.step * glm::dvec2(header.size - 1);
    return header.step.x <= 0.25 && header.south_west.x >= -181.0 && north_east.x <= 361.0 &&
           header.south_west.y >= -91.0 && north_east.y <= 91.0;
}

}  // namespace

Source open_ascii_grid(const std::string& path) {
    WordLines lines(path);
    const GridHeader header = read_header(lines);
    Placement placement{header.south_west + glm::dvec2(0.0, header.step.y * (header.size.y - 1)),
                        {header.step.x, 0.0, 0.0, -header.step.y}};
    const std::string system = system_beside(path);
    double unit = 1.0;
    // ArcInfo's own form, such as "Projection GEOGRAPHIC", is not one that PROJ reads.
    const bool says_degrees = lower_case(system).starts_with("projection") &&
                              lower_case(system).find("geographic") != std::string::npos;
    if (!system.empty() && !says_degrees) {
        placement.set_system(system, std::filesystem::path(path).replace_extension(".prj").string());
        unit = height_unit_of(system);
    } else if (!fits_in_degrees(header)) {
        throw InputError(path, "is not in degrees, and has no .prj file beside it to say what it is in",
                         "put its .prj there, or write one that holds its EPSG code, such as EPSG:25832");
    }
    return {header.size, std::move(placement),
            [path, unit](const Window& window) { return read_cells(path, window, unit); }};
}

}  // namespace swathe::geo::elevation
