name: Pages

# The tests publish each push to main that passes them. This takes the very site that they tried.
on:
  workflow_call:

permissions:
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
