#include "formats/gltf/write_looks.hpp"

#include <optional>
#include <set>

#include "core/error.hpp"
#include "formats/image_reader.hpp"
#include "formats/png_writer.hpp"

namespace swathe::formats::gltf {
namespace {

using Json = nlohmann::json;

// Where each of the source's entries went, if anywhere.
using Places = std::vector<std::optional<std::size_t>>;

std::optional<std::size_t> place_named(const Json& index, const Places& places) {
    const bool known = index.is_number_unsigned() && index.get<std::size_t>() < places.size();
    return known ? places[index.get<std::size_t>()] : std::nullopt;
}

std::string_view mime_type_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "image/png";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "image/jpeg";
    if (bytes.starts_with("RIFF")) return "image/webp";
    if (bytes.starts_with("\xABKTX 20")) return "image/ktx2";
    return {};
}

std::optional<std::size_t> embed_image(Document& document, std::string bytes) {
    try {
        if (mime_type_of(bytes).empty()) bytes = encode_png(decode_image(bytes, "an image"));
    } catch (const InputError&) {
        return std::nullopt;
    }
    return document.add("images",
                        {{"bufferView", document.add_view(bytes)}, {"mimeType", mime_type_of(bytes)}});
}

// Renumbers every "source" in a texture and its extensions. False if one is missing.
bool renumber_sources(Json& value, const Places& images) {
    if (!value.is_object()) return true;
    if (value.contains("source")) {
        const std::optional<std::size_t> image = place_named(value["source"], images);
        if (!image) return false;
        value["source"] = *image;
    }
    for (Json& child : value) {
        if (!renumber_sources(child, images)) return false;
    }
    return true;
}

// In a material and its extensions, a member whose name ends in "Texture" names one.
void renumber_textures(Json& value, const Places& textures) {
    if (!value.is_object()) return;
    for (auto entry = value.begin(); entry != value.end();) {
        if (!entry.key().ends_with("Texture") || !entry->contains("index")) {
            renumber_textures(*entry++, textures);
        } else if (const std::optional<std::size_t> texture = place_named((*entry)["index"], textures)) {
            (*entry++)["index"] = *texture;
        } else {
            entry = value.erase(entry);
        }
    }
}

void collect_extensions(const Json& value, std::set<std::string>& names) {
    if (!value.is_structured()) return;
    if (value.contains("extensions") && value["extensions"].is_object()) {
        for (const auto& entry : value["extensions"].items()) names.insert(entry.key());
    }
    for (const Json& child : value) collect_extensions(child, names);
}

}  // namespace

void write_looks(Document& document, const Looks& looks) {
    Json source = Json::parse(looks.json);
    Places images;
    for (const std::string& bytes : looks.images) images.push_back(embed_image(document, bytes));
    for (const Json& sampler : source["samplers"]) document.add("samplers", sampler);
    Places textures;
    for (Json& texture : source["textures"]) {
        textures.emplace_back();
        if (renumber_sources(texture, images)) textures.back() = document.add("textures", texture);
    }
    for (Json& material : source["materials"]) {
        renumber_textures(material, textures);
        document.add("materials", material);
    }

    std::set<std::string> used;
    collect_extensions(document.json, used);
    if (!used.empty()) document.json["extensionsUsed"] = used;
    for (const Json& name : source["extensionsRequired"]) {
        if (used.contains(name.get<std::string>())) document.add("extensionsRequired", name);
    }
}

}  // namespace swathe::formats::gltf
