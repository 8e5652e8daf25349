#pragma once

#include <tiny_gltf.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swathe::formats::gltf {

using Bytes = std::span<const unsigned char>;

// A .gltf or .glb file with its buffers loaded. Nothing in `model` has been checked, so every index goes
// through at() and every range through view(). All of these throw InputError.
struct File {
    std::string path;
    tinygltf::Model model;
    std::string looks;  // JSON: materials, textures, samplers and extensionsRequired, just as they came

    [[noreturn]] void fail(std::string_view place, std::string_view problem,
                           std::string_view fix = "export the file again") const;

    // `list` is the name of `items` in the file, as in "nodes".
    template <class Item>
    [[nodiscard]] const Item& at(const std::vector<Item>& items, int index, std::string_view list) const {
        if (index < 0 || index >= std::ssize(items))
            fail(place_of(list, index), "is used, but is not in the file");
        return items[index];
    }
    [[nodiscard]] Bytes range(int buffer, std::size_t offset, std::size_t length,
                              std::string_view place) const;
    [[nodiscard]] Bytes view(int index) const;
    // Still encoded. An image that is a file of its own is read only now.
    [[nodiscard]] std::string image(int index) const;
    [[nodiscard]] std::size_t image_size(int index) const;

    [[nodiscard]] static std::string place_of(std::string_view list, int index);
};

// With its Draco and meshopt data decoded, so that accessors read alike in every file.
[[nodiscard]] File read_file(const std::string& path);
[[nodiscard]] File decode_file(const std::string& path, std::string_view bytes);

// Extensions are untyped. These give a null value, or the fallback, for whatever is absent or ill-typed.
[[nodiscard]] const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions,
                                               const std::string& name);
[[nodiscard]] const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
[[nodiscard]] int whole_number(const tinygltf::Value& value, int fallback = -1);
[[nodiscard]] float real_number(const tinygltf::Value& value, float fallback);

}  // namespace swathe::formats::gltf
