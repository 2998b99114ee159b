class EnemySprite(FastEnum):
    Rat = 0x01
    Faerie = 0x02
    CrystalSwitch = 0x03
    Weevil = 0x04
    Sack = 0x05


def init_enemy_stats():
    stats = {
        EnemySprite.Rat: EnemyStats(EnemySprite.Rat, False, True, 2, health=(2, 8), dmg=1),
        EnemySprite.Faerie: EnemyStats(EnemySprite.Faerie, False, False, ignore=True, dmg=0, dmask=0x10),
        EnemySprite.CrystalSwitch: EnemyStats(EnemySprite.CrystalSwitch, True, ignore=True, dmg=0),
        EnemySprite.Weevil: EnemyStats(EnemySprite.Weevil, True, dmg=5, dmask=0x10),
    }
    return stats


def init_vanilla_sprites():
    if vanilla_sprites:
        return
    create_sprite(0x0011, EnemySprite.Weevil, 0x00, 0, 0x07, 0x07)
    create_sprite(0x0021, EnemySprite.Rat, 0x00, 0, 0x0f, 0x0f, "Miller's Hall")
    create_sprite(0x0021, EnemySprite.Faerie, 0x00, 0, 0x04, 0x04, "Miller's Hall")
    create_sprite(0x0021, EnemySprite.Rat, 0x00, 0, 0x10, 0x04, "Miller's Hall", True, 0xe4)
    create_sprite(0x0021, EnemySprite.Rat, 0x00, 0, 0x1f, 0x04, "Miller's Hall", fix=True)
    create_sprite(0x0021, EnemySprite.Sack, 0x00, 0, 0x14, 0x14, 'Mill Store')
    create_sprite(0x0021, EnemySprite.CrystalSwitch, 0x00, 0, 0x14, 0x10)
    create_sprite(0x0021, 0x09, SpriteType.Overlord, 0, 0x04, 0x14)
