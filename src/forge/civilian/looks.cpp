#include "forge/civilian/looks.hpp"

#include "core/random.hpp"

namespace swathe::forge::folk {
namespace {

// Clothes keep clear of the enemies' bone-white and of the orange that means danger.
struct Coating {
    Dye coat;
    std::array<Dye, 3> accents;  // that go with it
};
constexpr std::array<Coating, 12> coatings{{
    {0x1f8a8c, {0xd8b93c, 0xd0507a, 0x27406e}},  // teal
    {0x2f62c4, {0xd8b93c, 0xe07c9c, 0x62c4a8}},  // cobalt
    {0xb0284c, {0x27406e, 0x7fb4dc, 0x2d7c74}},  // cherry
    {0x3c8a4a, {0xd8b93c, 0x8c2c50, 0x7fb4dc}},  // leaf
    {0x7a48a8, {0x62c4a8, 0xd8b93c, 0xe07c9c}},  // violet
    {0xc9b030, {0x27406e, 0x2d7c74, 0x6a3c8c}},  // lemon
    {0x2c4478, {0xc8385c, 0xd8b93c, 0x7fb4dc}},  // navy
    {0xd0688c, {0x27406e, 0x2d7c74, 0x6a3c8c}},  // rose
    {0x5aa0d0, {0x27406e, 0xc8385c, 0x6a3c8c}},  // sky
    {0x74803c, {0x8c2c50, 0xd8b93c, 0x27406e}},  // moss
    {0x7c2c5c, {0x62c4a8, 0xe07c9c, 0x7fb4dc}},  // plum
    {0x52b494, {0x27406e, 0x8c2c50, 0x6a3c8c}},  // mint
}};
constexpr std::array<Dye, 7> legwear{0x2b3658, 0x3c5c8c, 0x34343e, 0x55463a, 0x3a4c40, 0x5c6474, 0x4c2c40};
// From pale to dark.
constexpr std::array<Dye, 7> complexions{0xf0bfa0, 0xe6b08c, 0xd9a07c, 0xc48c62,
                                         0xa8704a, 0x8a5838, 0x70452e};
// The first six suit any complexion.
constexpr std::array<Dye, 11> hair_dyes{0x221c20, 0x1c1a22, 0x32221c, 0x3c281e, 0x4a2c1c, 0x8c8c98,
                                        0x6e4526, 0xc09c50, 0x7c3422, 0x94703c, 0xb08844};

template <class Item, std::size_t count>
Item one_of(Random& random, const std::array<Item, count>& items) {
    return items[random.below(count)];
}

void dress(Looks& looks, Random& random) {
    using enum Piece;
    const Piece outfit = one_of(random, std::array{overcoat, jacket, skirt});
    const bool long_haired = outfit == skirt || random.chance(0.3f);
    const bool hatted = random.chance(outfit == skirt ? 0.15f : 0.35f);
    looks.put_on(head);
    looks.put_on(outfit);
    if (hatted) {
        looks.put_on(outfit == overcoat ? brimmed_hat : beanie);
        looks.put_on(long_haired ? bob : crop);
    } else {
        looks.put_on(long_haired ? one_of(random, std::array{bob, bob, ponytail, ponytail, bun, curls})
                                 : one_of(random, std::array{crop, quiff, quiff, curls}));
    }
    if (!long_haired && random.chance(0.35f)) looks.put_on(beard);
    if (random.chance(0.22f)) looks.put_on(glasses);
    if (outfit != jacket && random.chance(0.4f)) looks.put_on(scarf);
    if (random.chance(0.35f)) looks.put_on(outfit == jacket ? backpack : satchel);
    looks.scale = random.between(0.95f, 1.05f) - (long_haired ? 0.02f : 0.0f);
    looks.breadth = long_haired ? random.between(0.92f, 1.0f) : random.between(1.0f, 1.1f);
}

}  // namespace

Looks looks_from(std::uint32_t bits) {
    Random random(bits, "");
    const std::size_t complexion = random.below(complexions.size());
    const Coating coating = one_of(random, coatings);
    Looks looks{
        .dyes = {complexions[complexion], hair_dyes[random.below(complexion < 3 ? hair_dyes.size() : 6)],
                 coating.coat, one_of(random, legwear), one_of(random, coating.accents)},
        .phase = random.unit()};
    dress(looks, random);

    using enum Act;
    looks.idle = one_of(random, std::array{look_about, wait, check_phone});
    looks.walk = one_of(random, std::array{stroll, stroll, brisk, brisk, trudge});
    looks.run = random.chance(0.35f) ? panic : flee;
    if (looks.idle == check_phone) {
        looks.put_on(Piece::phone);
        // A trudger's hands are in their pockets.
        if (looks.walk == trudge || random.chance(0.25f)) looks.walk = walk_and_text;
    }
    return looks;
}

}  // namespace swathe::forge::folk
