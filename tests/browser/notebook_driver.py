"""The notebook page, as a student uses it."""

from .driver import STARTUP_TIMEOUT_MS


class Notebook:
    def __init__(self, site):
        self.site, self.page = site, site.page
        self.editors = self.page.get_by_role("textbox", name="Code", exact=True)
        self.outputs = self.page.locator("[data-output]")

    def open(self, query=""):
        if self.page.url.startswith(self.site.url):
            self.site.navigate(f"python?{query}")
        else:
            self.site.load(f"python?{query}")
        self.editors.first.wait_for()
        return self

    def start_cell(self, source=None, index=0):
        if source is not None:
            self.editors.nth(index).fill(source)
        self.site.get_button("Run").nth(index).click()

    def wait_for_output(self, index=0):
        stop = self.site.get_button("Stop").and_(self.page.locator("[aria-disabled]"))
        stop.wait_for(timeout=STARTUP_TIMEOUT_MS)
        return self.outputs.nth(index).inner_text().strip()

    def run_cell(self, source=None, index=0):
        self.start_cell(source, index)
        return self.wait_for_output(index)

    def get_statuses(self):
        return self.outputs.evaluate_all("(all) => all.map((each) => each.dataset.output)")

    def upload_file(self, label, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)
