vanilla_mapping = {
    'Ladle': ['Old Mill - Big Chest'],
    'Map (Old Mill)': ['Old Mill - Left'],
    'Compass (Old Mill)': ['Old Mill - Right'],
    'Big Key (Old Mill)': ['Old Mill - Vault']
}
