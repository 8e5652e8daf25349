#pragma once

#include <string>
#include <string_view>

namespace swathe::formats::gltf {

// The bytes of a base64 data URI, or of a file in or below the folder of `owner`. Throws InputError.
[[nodiscard]] std::string read_uri(const std::string& owner, std::string_view uri);
// How many bytes that would be, without reading them. For a data URI it is a few too many. Throws InputError.
[[nodiscard]] std::size_t uri_size(const std::string& owner, std::string_view uri);

}  // namespace swathe::formats::gltf
