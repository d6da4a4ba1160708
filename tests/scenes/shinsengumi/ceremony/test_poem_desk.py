"""The ready-made poems."""

import re

from game.reason import Reason
from scenes.shinsengumi.ceremony.poem_desk import THEMES, ready_made

KANJI = """
名月:めいげつ 逃:に 背中:せなか 照:て 月:つき 知:し 月見:つきみ
団子:だんご 思:おも 出:だ 三日月:みかづき 点数:てんすう 欠:か 闇討:やみう
今夜:こんや 月夜:つきよ 散:ち 桜:さくら 拙者:せっしゃ 先:さき 花見酒:はなみざけ
決起:けっき 日取:ひど 忘:わす 夜桜:よざくら 見:み 囲:かこ 場所取:ばしょと
勝:か 花:はな 下:した 来年:らいねん 咲:さ 言:い 茶柱:ちゃばしら
立:た 日:ひ 始末:しまつ 志:こころざし 冷:さ 茶:ちゃ 一服:いっぷく
長居:ながい 御用:ごよう 負:ま 倍渋:ばいしぶ 似:に 手勢:てぜい 一手:いって
天下:てんか 我:われ 悔:く 少:すこ 宝物:たからもの 使:つか 暮:く
止:と 皆:みな 貸:か 金:かね 返:かえ 世:よ 去:さ
今:いま 恋:こい 湯豆腐:ゆどうふ 討:う 腹:はら 減:へ 京:きょう
夜:よる 戦:いくさ 飯:めし 三杯目:さんばいめ 入:い 鍋:なべ 煮:に
漬:づ 帰:かえ 招:まね 猫:ねこ 客:きゃく 壬生浪士:みぶろうし 来世:らいせ
生:う 寝:ね 密書:みっしょ 足:あし 二:ふた 三:み 手:て
借:か 膝:ひざ 乱終:らんお
"""
READINGS = dict(pair.split(":") for pair in KANJI.split())


def beats(line):
    kana = re.sub("[一-龥]+", lambda run: READINGS[run[0]], line)
    return len(re.sub("[ゃゅょ]", "", kana))


def test_five_losers_each_get_their_own_five_seven_five_on_any_preset_theme(launch):
    ui = launch(language="ja").ui
    for name in THEMES:
        poems = ready_made(ui, ui.say(Reason(f"shinsengumi/poems.themes.{name}.name")), 3)
        assert len(set(map(tuple, poems))) == 5
        assert [poem for poem in poems if list(map(beats, poem)) != [5, 7, 5]] == []
