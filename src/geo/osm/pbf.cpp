#include "geo/osm/pbf.hpp"

#include <osmium/io/pbf_input.hpp>
#include <osmium/io/reader.hpp>

#include "core/error.hpp"

namespace swathe::geo::osm {
namespace {

constexpr std::size_t largest_pbf = std::size_t{512} << 20U;

Object object_from(const osmium::OSMObject& read, Extract& extract) {
    Object object{read.id(), static_cast<std::int32_t>(read.version()), read.deleted()};
    for (const osmium::Tag& tag : read.tags()) {
        extract.add_tag(object, tag.key(), tag.value());
    }
    return object;
}

void take_node(Object object, osmium::Location location, Extract& extract) {
    if (location.valid() || object.deleted)
        extract.add(NodeObject{std::move(object), {location.x(), location.y()}});
}

void take_way(const osmium::Way& read, Extract& extract) {
    WayObject way{object_from(read, extract)};
    way.nodes.reserve(read.nodes().size());
    for (const osmium::NodeRef& node : read.nodes()) {
        extract.count_reference();
        way.nodes.push_back(node.ref());
        take_node({node.ref()}, node.location(), extract);
    }
    extract.add(std::move(way));
}

void take_relation(const osmium::Relation& read, Extract& extract) {
    RelationObject relation{object_from(read, extract)};
    for (const osmium::RelationMember& member : read.members()) {
        if (member.type() != osmium::item_type::way) continue;
        extract.count_reference();
        relation.members.push_back({member.ref(), std::string_view(member.role()) == "inner"});
    }
    extract.add(std::move(relation));
}

// libosmium is given bytes and never a path, since it takes some paths for downloads or for standard input.
void take_objects(const std::string& bytes, Extract& extract) {
    osmium::thread::Pool pool(2);
    osmium::io::Reader reader(osmium::io::File(bytes.data(), bytes.size(), "pbf"), pool);
    if (const osmium::Box box = reader.header().joined_boxes(); box.valid()) {
        extract.bounds = {{{box.bottom_left().lat(), box.bottom_left().lon()},
                           {box.top_right().lat(), box.top_right().lon()}}};
    }
    while (const osmium::memory::Buffer buffer = reader.read()) {
        for (const osmium::Node& node : buffer.select<osmium::Node>())
            take_node(object_from(node, extract), node.location(), extract);
        for (const osmium::Way& way : buffer.select<osmium::Way>()) take_way(way, extract);
        for (const osmium::Relation& relation : buffer.select<osmium::Relation>())
            take_relation(relation, extract);
    }
    reader.close();
}

}  // namespace

bool is_pbf(std::string_view start) {
    return start.starts_with('\0') && start.substr(0, 64).find("OSMHeader") != std::string_view::npos;
}

void read_pbf(InputFile& file, Extract& extract) {
    std::string bytes;
    while (!file.peek().empty()) {
        bytes += file.next();
        if (std::max<std::uint64_t>(bytes.size(), file.size_on_disk()) > largest_pbf)
            throw InputError(file.path(), "is larger than 512 MiB", how_to_cut_down);
    }
    try {
        take_objects(bytes, extract);
    } catch (const InputError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw InputError(file.path(), "does not fit in memory", how_to_cut_down);
    } catch (const std::exception& error) {
        throw InputError(file.path(), "is cut short or damaged: " + in_quotes(error.what()),
                         "download it again");
    }
}

}  // namespace swathe::geo::osm
