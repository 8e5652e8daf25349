#include "layout.hpp"

namespace swathe::viewer {

Image tiled(const std::vector<Image>& cells, int columns) {
    const int width = cells.front().width;
    const int height = cells.front().height;
    const int count = static_cast<int>(cells.size());
    Image sheet(width * columns, height * ((count + columns - 1) / columns));
    for (int i = 0; i < count; ++i) {
        for (int y = 0; y < height; ++y) {
            std::copy_n(&cells[i].pixels[y * width], width,
                        &sheet.at(i % columns * width, i / columns * height + y));
        }
    }
    return sheet;
}

Image enlarged(const Image& image, int factor) {
    Image result(image.width * factor, image.height * factor);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) result.at(x, y) = image.at(x / factor, y / factor);
    }
    return result;
}

}  // namespace swathe::viewer
