#include <xtiffio.h>

#include <cstring>

#include "core/error.hpp"
#include "core/words.hpp"
#include "geo/elevation/geo_keys.hpp"

namespace swathe::geo::elevation {
namespace {

constexpr std::uint32_t gdal_metadata_tag = 42112;
constexpr std::uint32_t gdal_nodata_tag = 42113;

InputError damaged_tiff(const std::string& path) {
    return {path, "is cut short or damaged, and cannot be read as a TIFF", "download it again"};
}

template <typename Value>
Value field_of(TIFF* file, std::uint32_t tag) {
    Value value{};
    TIFFGetFieldDefaulted(file, tag, &value);
    return value;
}

// libtiff hands over a tag's length only if it does not know the tag, which depends on its version.
std::string text_field_of(TIFF* file, std::uint32_t tag) {
    const TIFFField* field = TIFFFindField(file, tag, TIFF_ASCII);
    if (field == nullptr) return {};
    const char* text = nullptr;
    std::uint32_t length = std::numeric_limits<std::uint32_t>::max();
    const int found = TIFFFieldPassCount(field) != 0 ? TIFFGetField(file, tag, &length, &text)
                                                     : TIFFGetField(file, tag, &text);
    return found != 0 && text != nullptr ? std::string(text, strnlen(text, length)) : "";
}

// From GDAL's list of items such as <Item name="SCALE" sample="0" role="scale">0.1</Item>.
std::string_view gdal_item(std::string_view metadata, const std::string& role) {
    const std::string opening = "role=\"" + role + "\">";
    const std::size_t at = metadata.find(opening);
    if (at == std::string_view::npos) return {};
    metadata.remove_prefix(at + opening.size());
    return metadata.substr(0, metadata.find('<'));
}

using Decoder = double (*)(const std::byte*);

template <typename Number>
double decoded(const std::byte* bytes) {
    Number number;
    std::memcpy(&number, bytes, sizeof number);
    return static_cast<double>(number);
}

Decoder decoder_for(TIFF* file, const std::string& path) {
    const auto bits = field_of<std::uint16_t>(file, TIFFTAG_BITSPERSAMPLE);
    const auto format = field_of<std::uint16_t>(file, TIFFTAG_SAMPLEFORMAT);
    if (bits <= 8 || field_of<std::uint16_t>(file, TIFFTAG_PHOTOMETRIC) > PHOTOMETRIC_MINISBLACK) {
        throw InputError(path, "is a picture, not a grid of heights",
                         "download the elevation itself, as one band of 16 or 32 bits, and not a shaded or "
                         "coloured view of it");
    }
    if (format == SAMPLEFORMAT_INT && bits == 16) return decoded<std::int16_t>;
    if (format == SAMPLEFORMAT_INT && bits == 32) return decoded<std::int32_t>;
    if (format == SAMPLEFORMAT_UINT && bits == 16) return decoded<std::uint16_t>;
    if (format == SAMPLEFORMAT_UINT && bits == 32) return decoded<std::uint32_t>;
    if (format == SAMPLEFORMAT_IEEEFP && bits == 32) return decoded<float>;
    if (format == SAMPLEFORMAT_IEEEFP && bits == 64) return decoded<double>;
    throw InputError(path, "has a kind of number that is not read",
                     "convert it with 'gdal_translate -ot Float32 FILE heights.tif'");
}

// The first band of a TIFF. A strip is treated as a tile that is as wide as the whole.
class Band {
public:
    Band(std::shared_ptr<TIFF> file, glm::ivec2 size, std::string path)
        : file_(std::move(file)),
          path_(std::move(path)),
          size_(size),
          decode_(decoder_for(file_.get(), path_)) {
        TIFF* tiff = file_.get();
        if (TIFFIsCODECConfigured(field_of<std::uint16_t>(tiff, TIFFTAG_COMPRESSION)) == 0)
            throw InputError(path_, "is compressed in a way that is not read", how_to_repack);
        tiled_ = TIFFIsTiled(tiff) != 0;
        const auto rows =
            std::min<std::uint32_t>(field_of<std::uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), size.y);
        block_ = tiled_ ? glm::ivec2(field_of<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH),
                                     field_of<std::uint32_t>(tiff, TIFFTAG_TILELENGTH))
                        : glm::ivec2(size.x, rows);
        cell_bytes_ = field_of<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) / 8U;
        if (field_of<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG)
            cell_bytes_ *= field_of<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
        if (block_.x <= 0 || block_.y <= 0) throw damaged_tiff(path_);
        if (static_cast<double>(cell_bytes_) * block_.x * block_.y > largest_block)
            throw InputError(path_, "has a strip or tile of more than 1 GiB", how_to_repack);

        const std::string metadata = text_field_of(tiff, gdal_metadata_tag);
        nodata_ = parse_number(text_field_of(tiff, gdal_nodata_tag));
        scale_ = parse_number(gdal_item(metadata, "scale")).value_or(1.0);
        offset_ = parse_number(gdal_item(metadata, "offset")).value_or(0.0);
        const std::string unit = lower_case(gdal_item(metadata, "unittype"));
        in_feet_ = unit == "ft" || unit.ends_with("foot") || unit.ends_with("feet");
    }

    // `unit` is what the keys say, in metres.
    [[nodiscard]] Raster read(const Window& window, double unit) const {
        if (in_feet_ && unit == 1.0) unit = metres_in_a_foot;
        Raster raster(window.size);
        std::vector<std::byte> bytes(cell_bytes_ * block_.x * block_.y);
        const glm::ivec2 start = window.first / block_ * block_;
        const glm::ivec2 last = window.in_file(window.size.x - 1, window.size.y - 1);
        for (glm::ivec2 corner = start; corner.y <= last.y; corner.y += block_.y) {
            for (corner.x = start.x; corner.x <= last.x; corner.x += block_.x) {
                const glm::ivec2 low(window.from(corner.x, 0), window.from(corner.y, 1));
                const glm::ivec2 high(window.from(corner.x + block_.x, 0),
                                      window.from(corner.y + block_.y, 1));
                if (low.x == high.x || low.y == high.y || !read_block(corner, bytes)) continue;
                for (int y = low.y; y < high.y; ++y) {
                    for (int x = low.x; x < high.x; ++x) {
                        const glm::ivec2 cell = window.in_file(x, y) - corner;
                        raster.at(x, y) =
                            height_from(&bytes[cell_bytes_ * (cell.y * block_.x + cell.x)], unit);
                    }
                }
            }
        }
        return raster;
    }

private:
    static constexpr double largest_block = 1U << 30U;  // bytes
    static constexpr std::string_view how_to_repack =
        "convert it with 'gdal_translate -co TILED=YES -co COMPRESS=DEFLATE FILE heights.tif'";

    // False for a block that a sparse file leaves out.
    bool read_block(glm::ivec2 corner, std::span<std::byte> bytes) const {
        TIFF* tiff = file_.get();
        const std::uint32_t block =
            tiled_ ? TIFFComputeTile(tiff, corner.x, corner.y, 0, 0) : TIFFComputeStrip(tiff, corner.y, 0);
        if (TIFFGetStrileByteCount(tiff, block) == 0) return false;
        const tmsize_t count = (tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
            tiff, block, bytes.data(), std::ssize(bytes));
        if (count < static_cast<tmsize_t>(cell_bytes_) * block_.x * std::min(block_.y, size_.y - corner.y))
            throw damaged_tiff(path_);
        return true;
    }

    [[nodiscard]] float height_from(const std::byte* bytes, double unit) const {
        const double value = decode_(bytes);
        if (nodata_ && static_cast<float>(value) == static_cast<float>(*nodata_)) return no_height;
        return static_cast<float>((value * scale_ + offset_) * unit);
    }

    std::shared_ptr<TIFF> file_;
    std::string path_;
    glm::ivec2 size_;
    Decoder decode_;
    bool tiled_ = false, in_feet_ = false;
    glm::ivec2 block_{0};  // cells
    std::size_t cell_bytes_ = 0;
    std::optional<double> nodata_;
    double scale_ = 1.0, offset_ = 0.0;
};

}  // namespace

Source open_geotiff(const std::string& path) {
    constexpr int longest_side = 1 << 22;  // cells
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    TIFF* opened = XTIFFOpen(path.c_str(), "rm");
    if (opened == nullptr) throw damaged_tiff(path);
    const std::shared_ptr<TIFF> file(opened, XTIFFClose);
    const glm::ivec2 size(field_of<std::uint32_t>(opened, TIFFTAG_IMAGEWIDTH),
                          field_of<std::uint32_t>(opened, TIFFTAG_IMAGELENGTH));
    if (size.x < 1 || size.y < 1) throw damaged_tiff(path);
    if (std::max(size.x, size.y) > longest_side) {
        throw InputError(path, "has a side of more than 4,194,304 cells", how_to_cut_down);
    }
    const Band band(file, size, path);
    GeoKeys keys = read_geo_keys(opened, size, path);
    return {size, std::move(keys.placement),
            [band, unit = keys.height_unit](const Window& window) { return band.read(window, unit); }};
}

}  // namespace swathe::geo::elevation
