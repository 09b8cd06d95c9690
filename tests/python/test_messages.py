"""What a failed test and an error in play tell the author."""
from game_folder import GameTest


class Asserts(GameTest):
    def test_a_failed_assert_gives_the_values(self):
        self.assert_fails("""
            default bag = ["key"]
            default coins = 3
            label start:
                pause
            testcase rich:
                assert eval len(bag) == 1 and not coins < 5
            """, "script.rpy:6:5: this is not true", "len(bag) is 1\n", "coins is 3\n")
