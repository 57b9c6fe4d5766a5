"""A widget on the screen, run in the second cell of a notebook."""

from playwright.sync_api import expect


class Shown:
    def __init__(self, notebook, source):
        notebook.set_source(1, source)
        notebook.run(1)
        self.page, self.root = notebook.page, notebook.output(1).locator(".cnnlab-explorer")
        self.caption = self.root.locator(".cnnlab-caption")
        expect(self.caption).not_to_be_empty()

    def surface(self, name):
        return self.root.locator(f"[data-surface='{name}']")

    def numbers(self, name):
        return self.root.locator(f"[data-panel='{name}']")

    def place(self, name, down, across):
        box = self.surface(name).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def upload(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.root.get_by_role("button", name="Your photo").click()
        chooser.value.set_files(file)
