#include "formats/texture_shelf.hpp"

#include "core/error.hpp"
#include "formats/image_reader.hpp"

namespace swathe::formats {

int TextureShelf::add(const std::string& place, const std::function<std::string()>& fetch) {
    const auto [entry, fresh] = known_.try_emplace(place, -1);
    if (!fresh) return entry->second;
    try {
        if (pixels_ >= most_pixels)
            throw InputError(place, "comes after 2 GiB of other textures", "use fewer or smaller ones");
        images_.push_back(decode_image(fetch(), place));
        pixels_ += images_.back().pixels.size();
        entry->second = static_cast<int>(images_.size()) - 1;
    } catch (const InputError& error) {
        warnings_.push_back(std::string(error.what()) + " (drawn without this texture)");
    }
    return entry->second;
}

glm::vec4 TextureShelf::mean_of(int index) {
    const auto [entry, fresh] = means_.try_emplace(index);
    if (!fresh) return entry->second;
    glm::dvec4 sum(0.0);
    for (const glm::u8vec4 pixel : images_[index].pixels) sum += glm::dvec4(pixel);
    return entry->second = sum / (255.0 * static_cast<double>(images_[index].pixels.size()));
}

}  // namespace swathe::formats
