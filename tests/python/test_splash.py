from game_folder import GameTest


class Splash(GameTest):
    def test_a_story_that_the_splash_screen_jumps_to_can_be_saved_and_rolled_back(self):
        self.assert_passes("""
            label splashscreen:
                jump start
            label start:
                "One."
                "Two."
                "Three."
            testcase plays:
                advance until "Two."
                run FileSave(1)
                advance until "Three."
                run FileLoad(1, confirm=False)
                assert "Two."
                run Rollback()
                assert "One."
            """)

    def test_the_story_cannot_be_rolled_back_into_it(self):
        self.assert_passes("""
            label splashscreen:
                "A studio presents."
                return
            label start:
                "One."
            testcase plays:
                advance until "One."
                assert eval not renpy.can_rollback() and _autosave
            """)
