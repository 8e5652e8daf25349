#include "formats/png_writer.hpp"

#include <stb_image_write.h>

#include <cassert>
#include <new>

namespace swathe::formats {

std::string encode_png(const Image& image) {
    assert(image.width > 0 && image.height > 0);
    constexpr int channels = 4;
    const auto append = [](void* file, void* bytes, int count) {
        static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
    };
    std::string file;
    const int written = stbi_write_png_to_func(append, &file, image.width, image.height, channels,
                                               image.pixels.data(), image.width * channels);
    if (written == 0) throw std::bad_alloc();  // stb has no other way to fail
    return file;
}

}  // namespace swathe::formats
